"""`# paddle-tidy: ignore(...)`, `# NOLINT` and `# noqa` comments."""

from __future__ import annotations

import ast
import re
import tokenize
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Iterable, Iterator, NamedTuple

from .findings import Span
from .syntax.source import Source

_IGNORE = re.compile(r"#\s*(?P<mark>paddle-tidy: ignore\((?P<names>[^)#]*)\)?)")
# A reason may follow the mark, but a verb makes it the subject of a sentence.
_VERB = r" +(?:are|can|cannot|comments|does|has|is|must|should|was|were|will|would)\b"
_MARKS = (
    _IGNORE,
    re.compile(rf"#\s*(?P<mark>NOLINT\b(?!{_VERB})(?:\((?P<names>[^)#]*)\)?)?)"),
    # The mark ends at the first word that is no code, name or glob, but later names count too.
    re.compile(
        r"#\s*(?P<mark>noqa\b(?:\s*:(?=(?P<names>[^#]*))(?:[ \t,]*\w*[-*\d][\w*-]*)*)?)",
        re.IGNORECASE,
    ),
)
_NAME = re.compile(r"[\w*-]+")
_COMMENT_LINES = re.compile(r"(?:[ \t]*#.*\n)+")


class Mark(NamedTuple):
    comment: Span
    whole: Span
    # None if it has no list, and so covers every check.
    names: list[Span] | None


def marks_in(source: Source) -> Iterator[Mark]:
    # To find the comments is slow, and most marks are for other linters.
    listed = (each["names"] for mark in _MARKS for each in mark.finditer(source.text))
    if not any(names is None or "paddle" in names or "*" in names for names in listed):
        return
    for token in source.tokens(Span(0, len(source.text))):
        if token.kind != tokenize.COMMENT:
            continue
        comment = Span(token.begin, token.end)
        found = (each for mark in _MARKS for each in mark.finditer(source.text, *comment))
        for match in sorted(found, key=lambda each: each.start()):
            names = [Span(*e.span()) for e in _NAME.finditer(source.text, *match.span("names"))]
            has_list = match["names"] is not None
            yield Mark(comment, Span(*match.span("mark")), names if has_list else None)


class Suppressions:
    def __init__(self, source: Source) -> None:
        self._source = source

    @cached_property
    def _patterns_by_line(self) -> dict[int, list[str]]:
        source = self._source
        found: dict[int, list[str]] = {}
        for mark in marks_in(source):
            line = source.line_of(mark.comment.begin) + self._lines_ahead(mark)
            names = ["*"] if mark.names is None else [source.text[slice(*e)] for e in mark.names]
            found.setdefault(line, []).extend(names)
        return found

    def _lines_ahead(self, mark: Mark) -> int:
        """Our own comment, on a line to itself, is for the next line of code."""
        source = self._source
        is_ours = source.text.startswith("paddle-tidy", mark.whole.begin)
        is_alone = not source.before(mark.comment.begin).strip()
        comments = _COMMENT_LINES.match(source.text, mark.comment.begin)
        return comments[0].count("\n") if is_ours and is_alone and comments else 0

    def covers(self, check: str, nodes: Iterable[ast.stmt | ast.expr | ast.arg]) -> bool:
        lines = (line for node in nodes for line in range(node.lineno, (node.end_lineno or 0) + 1))
        patterns = (each for line in lines for each in self._patterns_by_line.get(line, ()))
        return any(fnmatchcase(check, each) for each in patterns)
