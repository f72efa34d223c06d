"""Spells new text with values in it as Python literals."""

from __future__ import annotations

import re
from typing import NamedTuple, Sequence

_QUOTES = "\"'"
# Before Python 3.12 a field holds no backslash, `#` or brace. Paddle 2.6's to_static writes an
# f-string out again, and escapes the quotes in its fields, those of its own `Attr(x, 'size')` too.
CLASHES_IN_FIELD = r"""["'\\#{}\n]|\.size\b"""


class Word(NamedTuple):
    """Text that stays on one line, around the value of `code` if there is one."""

    text: str
    code: str = ""
    conversion: str = ""
    tail: str = ""


def prose(text: str) -> list[Word]:
    return [Word(word) for word in re.findall(r"\S+\s*", text)]


def _unused_quote(words: Sequence[Word], preferred: str) -> str:
    whole = "".join("".join(word) for word in words)
    return next((each for each in (preferred, *_QUOTES) if each not in whole), preferred)


class Sentence:
    def __init__(self, words: Sequence[Word], quote: str, allows_f_strings: bool) -> None:
        self._words = words
        self._codes = [word.code for word in words if word.code]
        self.quote = _unused_quote(words, quote)
        self.is_f = allows_f_strings and not re.search(CLASHES_IN_FIELD, " ".join(self._codes))

    @property
    def call(self) -> str:
        """What must follow the last literal."""
        return "" if self.is_f or not self._codes else f".format({', '.join(self._codes)})"

    @staticmethod
    def _escaped(text: str, has_fields: bool, quote: str) -> str:
        text = text.replace("\\", "\\\\").replace("\n", "\\n").replace(quote, "\\" + quote)
        return re.sub(r"[{}]", r"\g<0>\g<0>", text) if has_fields else text

    def body(self, words: Sequence[Word] | None = None, quote: str = "") -> str:
        words = words or self._words
        has_fields = any(word.code for word in words) or bool(self.call)
        body = ""
        for word in words:
            body += self._escaped(word.text, has_fields, quote or self.quote)
            if word.code:
                body += f"{{{word.code if self.is_f else ''}{word.conversion}}}{word.tail}"
        return body

    def literal(self, words: Sequence[Word] | None = None) -> str:
        is_f = self.is_f and any(word.code for word in words or self._words)
        # Linters object to an escape that the other quote would spare.
        quote = _unused_quote(words or self._words, self.quote)
        return f"{'f' * is_f}{quote}{self.body(words, quote)}{quote}"

    def lines(self, width: int) -> list[str]:
        """Adjacent literals that fit `width` where they can, without `call`."""
        rows: list[list[Word]] = [[]]
        for index, word in enumerate(self._words):
            starts_sentence = bool(rows[-1]) and rows[-1][-1].text.endswith(". ")
            wanted = self._words[index:] if starts_sentence else [word]
            if rows[-1] and len(self.literal([*rows[-1], *wanted])) > width:
                rows.append([])
            rows[-1].append(word)
        return [self.literal(row) for row in rows]
