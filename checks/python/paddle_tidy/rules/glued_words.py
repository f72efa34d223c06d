"""paddle-py-glued-words: two literals that meet between two words need a space."""

from __future__ import annotations

import ast
import re
from collections import Counter
from typing import Iterator, NamedTuple

from ..findings import Fault, Fix, Level, insert
from ..syntax.error_classes import MAY_READ_TEXT, Use
from ..syntax.message import (
    FIELD,
    Piece,
    alternatives_of,
    is_literal,
    parts_of,
    pieces_of,
    terms_of,
    words_of,
)
from ..syntax.scopes import Scope, remembered
from ..syntax.sites import Kind, Site
from ..syntax.source import Source
from ..writing.style import Style

NAME = "paddle-py-glued-words"
# Words that are sure to be whole.
_COMMON = re.compile(
    r"an?|and|are|as|at|be|because|but|by|can|cannot|expected|for|found|from|got|has|have|if|in|is"
    r"|it|must|not|of|on|only|or|please|received|should|than|that|the|to|was|when|which|while|with",
    re.I,
)
# As in "invalid" and "selector".
_BEGINS_WORDS = re.compile("an?|as|at|by|in|on", re.I)
_ENDS_WORDS = re.compile("an?|as|at|in|on|or")
_ENDS_NO_WORD = re.compile(
    "because|but|expected|must|please|received|should|than|that|the|when|which", re.I
)
_PREFIX = re.compile(r"un|re|pre|non|sub|dis|mis|de|multi|auto", re.I)
_SUFFIX = re.compile(r"e?s|e?d|ing|ly|ers?|[ta]?ions?|ments?|able|ness|th|st|nd|rd")
_COMPOUND = re.compile(
    r"cannot|in(to|puts?|valid|dex|side|stead|correct|compatible|consistent)|with(in|out)|another"
    r"|be(cause|come|fore|hind|long|low|side|tween)|for(get|mat|ward)|command|not(able|hing)"
    r"|software|to(gether|ward)|whenever",
    re.I,
)
_LONGEST_WORD = 200
_ESCAPE = re.compile(r"\\(?:N\{[^}]*}|x\w\w|u\w{4}|U\w{8}|\d+|.)", re.S)
_PLACEHOLDER = r"\{[^{}]*}"
_PERCENT = r"%(?:\(\w*\))?[-#0+]*\d*(?:\.\d+)?[a-zA-Z]"
# A word, name, number or value, with the brackets and quotes that prose puts around it.
_LAST = re.compile(r"(?:^|\s)\S*?(?P<word>[\w\0]+)(?P<closing>\(?[)\]'\"`]*)(?<!\()\Z", re.A)
# A path or an address goes on, where "list/tuple" does not.
_PATH = re.compile(r"\\|/.*[/.]|^\W*/|\..*/")
_FIRST = re.compile(r"(?P<opening>['\"`]*)(?P<word>[\w\0]+)(?P<rest>\S*)", re.A)


class _Run(NamedTuple):
    """The text of one string token, or a FIELD for a term that is no literal."""

    text: str
    piece: Piece | None


def _runs_of(message: ast.expr, source: Source) -> Iterator[_Run]:
    for part in parts_of(message):
        for term in terms_of(part.template):
            if not is_literal(term):
                is_value = isinstance(term, ast.Call) and getattr(term.func, "id", "") == "str"
                # Any other text may bring a space of its own.
                yield _Run(FIELD if is_value else " ", None)
                continue
            for piece in pieces_of(term, source):
                text = re.sub(r"\\(['\"])", r"\1", piece.body)
                text = text if piece.is_raw else _ESCAPE.sub("\n", text)
                text = re.sub(_PLACEHOLDER, FIELD, text) if piece.is_f or part.format else text
                yield _Run(re.sub(_PERCENT, FIELD, text) if part.percent else text, piece)


@remembered
def _vocabulary(module: Scope, source: Source) -> Counter[str]:
    return Counter(re.findall(r"\w+", source.text.lower()))


def _recurs(word: str, site: Site, source: Source) -> bool:
    """Half of a word is seldom written a second time."""
    return len(word) > 2 and _vocabulary(site.scope.module, source)[word.lower()] > 1


def _are_two_words(left: str, right: str, site: Site, source: Source) -> bool:
    if FIELD in left + right:
        # "layer" f"{n}" may spell a name, but "got" f"{n}" does not.
        return bool(_COMMON.fullmatch(left) or _COMMON.fullmatch(right))
    if left.endswith("_") or right.startswith("_"):
        return False
    if _PREFIX.fullmatch(left) or _SUFFIX.fullmatch(right) or _COMPOUND.fullmatch(left + right):
        return False
    if (left + right).lower() in _vocabulary(site.scope.module, source):
        return False
    if _COMMON.fullmatch(left) or _COMMON.fullmatch(right):
        return True
    is_whole = _recurs(left, site, source) or "_" in left
    return is_whole and min(len(left), len(right)) > 2 and not (left + right).isdigit()


def _are_surely_two(left: str, right: str, site: Site, source: Source) -> bool:
    """One is a word of grammar, and the other is whole as well."""
    if _COMMON.fullmatch(left):
        is_whole = _recurs(right, site, source) or right == FIELD or right[0].isdigit()
        is_apart = _COMMON.fullmatch(right) or right[0].isupper()
        return bool(is_apart or (is_whole and not _BEGINS_WORDS.fullmatch(left)))
    is_whole = _recurs(left, site, source) and not _ENDS_WORDS.fullmatch(right)
    is_whole = is_whole or left == FIELD or left.isdigit()
    return bool(_ENDS_NO_WORD.fullmatch(right) or (_COMMON.fullmatch(right) and is_whole))


def _seams(message: ast.expr, site: Site, source: Source) -> Iterator[tuple[str, int, bool]]:
    """The two words as they are printed, where the space belongs, and whether that is sure."""
    runs = [each for each in _runs_of(message, source) if each.text]
    has_space = False
    for left, right in zip(runs, runs[1:]):
        has_space |= " " in left.text
        last, first = _LAST.search(left.text[-_LONGEST_WORD:]), _FIRST.match(right.text)
        if not last or not first or _PATH.search(last[0].strip() + first[0].rstrip(".")):
            continue
        # A first sentence of one word may be a code.
        if not has_space and (first["rest"] or first[0] == right.text):
            continue
        # The seam may lie inside a placeholder.
        if re.search(r"[{%]", last[0]):
            continue
        is_in_quotes = first["opening"] and not re.match(r".*['\"`]", first["rest"])
        is_open = last[0].strip()[0] in "'\"`" and not last["closing"]
        if is_in_quotes or is_open or not _are_two_words(last["word"], first["word"], site, source):
            continue
        glued = (last[0].strip() + first[0]).replace(FIELD, "{}")
        is_sure = _are_surely_two(last["word"], first["word"], site, source)
        is_sure |= bool(last["closing"] and _COMMON.fullmatch(first["word"]))
        if left.piece:
            yield glued, left.piece.body_span.end, is_sure
        elif right.piece:
            yield glued, right.piece.body_span.begin, is_sure


def _risk(site: Site) -> str:
    if site.kind is Kind.ELSEWHERE:
        return "this text is not raised here, so other code may match it"
    return "" if site.use_of_message is Use.SHOWS else MAY_READ_TEXT


def inspect(site: Site, source: Source, style: Style) -> Fault | None:
    messages = alternatives_of(site.message) if site.message else ()
    prose = (each for each in messages if " " in words_of(each).strip())
    seams = [seam for each in prose for seam in _seams(each, site, source)]
    if not seams:
        return None
    glued = ", ".join(f'"{words}"' for words, _, _ in seams)
    # The sure seams are mended first, and the others are left for later.
    sure = [insert(at, " ") for _, at, is_sure in seams if is_sure]
    risk = "" if sure else "the two may be halves of one word or name"
    fix = Fix(sure or [insert(at, " ") for _, at, _ in seams], _risk(site) or risk)
    return Fault(f"a space is missing where two literals meet: {glued}", fix, Level.WARNING)
