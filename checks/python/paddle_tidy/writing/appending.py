"""Adds a sentence to a message, wrapped much as Black would, and keeps what is there."""

from __future__ import annotations

import ast
import re
import tokenize
from typing import Sequence

from ..findings import Edit, Span, insert
from ..syntax.message import FIELD, Piece, is_literal, parts_of, pieces_of, text_of
from ..syntax.sites import Site
from ..syntax.source import Source
from .openings import Opening, opening_after
from .sentence import Sentence, Word
from .style import Style, indent_lines

# Narrower literals would be harder to read than a long line.
_LEAST_WIDTH = 50
# New line breaks would part such a comment from the code that it covers.
_PRAGMA = re.compile(r"\b(noqa|nolint|nosec|type:|pylint:|pragma:|fmt:)", re.IGNORECASE)


class Appender:
    def __init__(self, site: Site, source: Source, style: Style) -> None:
        self._site = site
        self._source = source
        self._style = style
        self._whole = source.span(site.place.statement)
        self._tokens = source.tokens(self._whole)
        self._base = source.indentation(self._whole.begin)
        self._inner = style.deeper(self._base)

    def _fits(self, line: str) -> bool:
        return len(line.expandtabs(4)) <= self._style.line_length

    def _stays_on_line(self, offset: int, added: str, may_fit: bool = True) -> bool:
        code, _, comment = self._source.after(offset).partition("#")
        line = self._source.before(offset) + added + code.rstrip()
        return bool(_PRAGMA.search(comment)) or (may_fit and self._fits(line))

    def _rows(self, sentence: Sentence, indentation: str, joint: str = "") -> str:
        """The sentence on lines of its own."""
        width = max(self._style.line_length - len(indentation.expandtabs(4)), _LEAST_WIDTH)
        rows = sentence.lines(width - len(joint))
        rows[0] = joint + rows[0]
        if sentence.call and len(rows[-1] + sentence.call) > width:
            arguments = sentence.call[len(".format(") : -1]
            rows[-1] += ".format("
            rows += [self._style.deeper(indentation)[len(indentation) :] + arguments, ")"]
        else:
            rows[-1] += sentence.call
        return "".join(f"\n{indentation}{row}" for row in rows)

    def _unwrap_condition(self, until: int) -> list[Edit] | None:
        """Black wraps a condition only to make room for a message behind it."""
        statement = self._site.place.statement
        if not isinstance(statement, ast.Assert) or isinstance(statement.test, ast.NamedExpr):
            return None
        head = Span(self._whole.begin, until)
        text = self._source.text[head.begin : head.end]
        line = f"assert {self._source.one_line(statement.test)}, ("
        # Black keeps the lines that end in a comment, or in a comma before a bracket.
        is_deliberate = re.search(r"#|\\|,\s*\n\s*[])}]", text) or "\n" in line
        if "\n" not in text or is_deliberate or not self._fits(self._base + line):
            return None
        return [Edit(head, f"{line}\n{self._inner}")]

    def write(self, words: Sequence[Word]) -> list[Edit]:
        """Gives a site its first message."""
        sentence = Sentence(words, '"', self._style.allows_f_strings)
        error = self._site.error
        at = self._source.span(error).end if error else self._whole.end
        opener, closer = ("(", ")") if error else (", ", "")
        if isinstance(error, ast.Call):
            at, opener, closer = at - 1, "", ""
        inline = opener + sentence.literal() + sentence.call + closer
        if self._stays_on_line(at, inline):
            return [insert(at, inline)]
        opener, closer = (opener, closer) if error else (", (", ")")
        block = f"{opener}{self._rows(sentence, self._inner)}\n{self._base}{closer}"
        return [insert(at, block)]

    def _move_to_own_line(self, message: Span) -> tuple[list[Edit], Edit | None, str]:
        """Returns the edits up to the message's end, the one after it, and its indentation."""
        source = self._source
        before = [each for each in self._tokens if each.end <= message.begin]
        opener = next(each for each in reversed(before) if each.kind != tokenize.COMMENT)
        starts_line = not source.before(message.begin).strip()
        is_enclosed = opener.text == "("
        is_long = source.line_of(message.begin) != source.line_of(message.end)
        if is_enclosed and (starts_line or is_long):
            return [], None, source.indentation(message.begin if starts_line else message.end)
        if is_enclosed:
            closer = next(t for t in self._tokens if t.begin >= message.end and t.text == ")")
            shares_line = source.line_of(closer.begin) == source.line_of(message.end)
            closing = insert(closer.begin, f"\n{self._base}") if shares_line else None
            return [Edit(Span(opener.end, message.begin), f"\n{self._inner}")], closing, self._inner
        indentation = source.indentation(message.begin) if starts_line else self._inner
        edits = self._unwrap_condition(message.begin) or [
            Edit(Span(opener.end, message.begin), f" (\n{indentation}")
        ]
        edits += [] if starts_line else indent_lines(message, self._base, source)
        return edits, insert(message.end, f"\n{self._base})"), indentation

    def append(self, message: ast.expr, values: Sequence[Word], verb: str) -> list[Edit]:
        source = self._source
        last = parts_of(message)[-1]
        pieces = pieces_of(last.template, source) if is_literal(last.template) else []
        text = text_of(last.template) or ""
        after_a_value = Opening("", f". {verb}")
        separator, lead = (
            opening_after(text, self._style.lexicon, verb) if pieces else after_a_value
        )
        words = [Word(lead), *values] if lead else values
        quote = pieces[-1].quote[0] if pieces else '"'
        sentence = Sentence(words, quote, self._style.allows_f_strings)
        # A `%` or `.format` would read the new text too, and a new `.format` the old.
        has_braces = bool(re.search(f"[{{}}{FIELD}]", text))
        is_adjacent = last.is_plain and not (sentence.call and has_braces)
        span = source.span(message)
        at = pieces[-1].token.end if is_adjacent else span.end
        joint = "" if is_adjacent else "+ "
        edits = [insert(pieces[-1].body_span.end, separator)] if separator else []

        inline = [insert(at, f" {joint}{sentence.literal()}{sentence.call}")]
        if is_adjacent and self._can_merge(pieces[-1], sentence):
            inline = self._merge(pieces[-1], sentence)
        added = "".join(each.text for each in edits + inline)
        is_long_sum = bool(joint) and "\n" in source.text[span.begin : span.end]
        if self._stays_on_line(at, added, may_fit=not is_long_sum):
            return edits + inline
        opening, closing, indentation = self._move_to_own_line(span)
        fits_now = not is_long_sum and self._fits(
            indentation + source.text[span.begin : span.end] + added
        )
        rest = (
            inline
            if opening and fits_now
            else [insert(at, self._rows(sentence, indentation, joint))]
        )
        return opening + edits + rest + ([closing] if closing else [])

    @staticmethod
    def _can_merge(piece: Piece, sentence: Sentence) -> bool:
        stays_alike = piece.is_f or not re.search("[{}]", piece.body)
        return stays_alike and not piece.is_raw and piece.quote == sentence.quote

    @staticmethod
    def _merge(piece: Piece, sentence: Sentence) -> list[Edit]:
        edits = [insert(piece.body_span.end, sentence.body())]
        if sentence.call:
            return [*edits, insert(piece.token.end, sentence.call)]
        return edits if piece.is_f else [Edit(piece.prefix_span, "f"), *edits]
