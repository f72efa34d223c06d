"""`# paddle-tidy: ignore(...)`, `# NOLINT` and `# noqa` comments."""

from __future__ import annotations

import ast
import re
import tokenize
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Iterable

from .findings import Span
from .syntax.source import Source

_IGNORE = re.compile(r"#\s*paddle-tidy: ignore\((?P<names>[^)#]*)")
# A reason may follow the mark, but a verb makes it the subject of a sentence.
_VERB = r" +(?:are|can|cannot|comments|does|has|is|must|should|was|were|will|would)\b"
_MARKS = (
    _IGNORE,
    re.compile(rf"#\s*NOLINT\b(?!{_VERB})(?:\((?P<names>[^)#]*))?"),
    re.compile(r"#\s*noqa\b(?:\s*:(?P<names>[^#]*))?", re.IGNORECASE),
)
_COMMENT_LINES = re.compile(r"(?:[ \t]*#.*\n)+")


class Suppressions:
    def __init__(self, source: Source) -> None:
        self._source = source

    @cached_property
    def _patterns_by_line(self) -> dict[int, list[str]]:
        source = self._source
        # To find the comments is slow, and most marks are for other linters.
        listed = (each["names"] for mark in _MARKS for each in mark.finditer(source.text))
        if not any(names is None or "paddle" in names or "*" in names for names in listed):
            return {}
        found: dict[int, list[str]] = {}
        for token in source.tokens(Span(0, len(source.text))):
            comment = token.text if token.kind == tokenize.COMMENT else ""
            for match in (each for mark in _MARKS for each in mark.finditer(comment)):
                names = "*" if match["names"] is None else match["names"]
                line = source.line_of(token.begin)
                found.setdefault(line + self._lines_ahead(match, token.begin), []).extend(
                    re.findall(r"[\w*-]+", names)
                )
        return found

    def _lines_ahead(self, mark: re.Match[str], begin: int) -> int:
        """Our own comment, on a line to itself, is for the next line of code."""
        text = self._source.text
        is_alone = not text[text.rfind("\n", 0, begin) + 1 : begin].strip()
        comments = _COMMENT_LINES.match(text, begin)
        return comments[0].count("\n") if mark.re is _IGNORE and is_alone and comments else 0

    def covers(self, check: str, nodes: Iterable[ast.stmt | ast.expr | ast.arg]) -> bool:
        lines = (line for node in nodes for line in range(node.lineno, (node.end_lineno or 0) + 1))
        patterns = (each for line in lines for each in self._patterns_by_line.get(line, ()))
        return any(fnmatchcase(check, each) for each in patterns)
