"""How new code is written in a file."""

from __future__ import annotations

import ast
import re
from functools import cached_property

from .findings import Edit, Span, insert
from .source import Source

_PYTHON_2_FILE = re.compile(
    r"\A#!.*python2"
    r"|^from __future__ import\b.*"
    r"\b(print_function|division|absolute_import|unicode_literals|with_statement)"
    r"|^\s*(import six|from six)\b",
    re.MULTILINE,
)
_PYTHON_3_FILE = re.compile(r"\A#!.*python3|^from __future__ import\b.*\bannotations", re.MULTILINE)
_VERSIONS = re.compile(
    r"""^\s*(?:requires-python|target-version|python)\s*=\s*(\[[^]]*]|"[^"]*"|'[^']*')""",
    re.MULTILINE,
)
_LINE_LENGTH = re.compile(r"^\s*line-length\s*=\s*(\d{2,3})\b", re.MULTILINE)
_PADDLES_LINE_LENGTH = 80


def _needs_python_3(node: ast.AST) -> bool:
    return (
        isinstance(node, (ast.JoinedStr, ast.AnnAssign, ast.NamedExpr, ast.AsyncFunctionDef))
        or (isinstance(node, ast.arg) and node.annotation is not None)
        or (isinstance(node, ast.FunctionDef) and node.returns is not None)
    )


class Style:
    def __init__(self, source: Source, pyproject: str) -> None:
        self._source = source
        self._pyproject = pyproject
        length = _LINE_LENGTH.search(pyproject)
        self.line_length = int(length[1]) if length else _PADDLES_LINE_LENGTH

    @cached_property
    def allows_f_strings(self) -> bool:
        """Only where something shows that Python 2 is no longer supported."""
        text = self._source.text
        versions = " ".join(_VERSIONS.findall(self._pyproject))
        project_has_left = bool(versions) and not re.search(r"py2|(?<![\d.])2\b", versions)
        if (project_has_left or _PYTHON_3_FILE.search(text)) and not _PYTHON_2_FILE.search(text):
            return True
        return any(map(_needs_python_3, ast.walk(self._source.tree)))

    @staticmethod
    def deeper(indentation: str) -> str:
        return indentation + ("\t" if indentation.endswith("\t") else "    ")


def indent_lines(span: Span, indentation: str, source: Source) -> list[Edit]:
    """Moves in by one level each line that starts inside `span`, but not inside a string."""
    step = Style.deeper(indentation)[len(indentation) :]
    starts = [token.begin for token in source.tokens(span) if token.begin > span.begin]
    return [insert(each, step) for each in starts if not source.before(each).strip()]
