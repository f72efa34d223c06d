"""`# NOLINT` and `# noqa` comments."""

from __future__ import annotations

import ast
import re
import tokenize
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Iterable

from .findings import Span
from .syntax.source import Source

_MARKS = (
    re.compile(r"#\s*NOLINT\b(?:\((?P<names>[^)#]*))?"),
    re.compile(r"#\s*noqa\b(?:\s*:(?P<names>[^#]*))?", re.IGNORECASE),
)


class Suppressions:
    def __init__(self, source: Source) -> None:
        self._source = source

    @cached_property
    def _patterns_by_line(self) -> dict[int, list[str]]:
        source = self._source
        if not any(mark.search(source.text) for mark in _MARKS):
            return {}
        found: dict[int, list[str]] = {}
        for token in source.tokens(Span(0, len(source.text))):
            comment = token.text if token.kind == tokenize.COMMENT else ""
            for match in (each for mark in _MARKS for each in mark.finditer(comment)):
                names = "*" if match["names"] is None else match["names"]
                found.setdefault(source.line_of(token.begin), []).extend(
                    re.findall(r"[\w*-]+", names)
                )
        return found

    def covers(self, check: str, nodes: Iterable[ast.stmt | ast.expr | ast.arg]) -> bool:
        lines = (line for node in nodes for line in range(node.lineno, (node.end_lineno or 0) + 1))
        patterns = (each for line in lines for each in self._patterns_by_line.get(line, ()))
        return any(fnmatchcase(check, each) for each in patterns)
