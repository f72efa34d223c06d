"""How new code is written in a file."""

from __future__ import annotations

import ast
import re
from contextlib import suppress
from functools import cached_property, lru_cache

from ..findings import Edit, Span, insert
from ..syntax.nodes import walk
from ..syntax.source import Source
from .lexicon import Lexicon

_PYTHON_2_FEATURES = {
    "absolute_import",
    "division",
    "print_function",
    "unicode_literals",
    "with_statement",
}
_VERSIONS = re.compile(
    r"""^\s*(?:requires-python|target-version|python)\s*=\s*(\[[^]]*]|"[^"]*"|'[^']*')""",
    re.MULTILINE,
)
_VERSION = re.compile(r"(?:py|(?:>=?|[~=]=|[\^~\"'])\s*)(\d)\.?(\d*)")
_LINE_LENGTH = re.compile(r"^\s*line-length\s*=\s*(\d{2,3})\b", re.MULTILINE)
_PADDLES_LINE_LENGTH = 80


def _needs_python_3(node: ast.AST) -> bool:
    return (
        isinstance(node, (ast.JoinedStr, ast.AnnAssign, ast.NamedExpr, ast.AsyncFunctionDef))
        or (isinstance(node, ast.arg) and node.annotation is not None)
        or (isinstance(node, ast.FunctionDef) and node.returns is not None)
    )


@lru_cache(maxsize=None)
def _has_f_string(text: bytes) -> bool:
    with suppress(SyntaxError, ValueError):
        return any(isinstance(node, ast.JoinedStr) for node in walk(ast.parse(text)))
    return False


class Style:
    def __init__(self, source: Source, pyproject: str, lexicon: Lexicon, package: bytes) -> None:
        """`package` is an `__init__.py` that is imported before the source."""
        self._package = package
        self.lexicon = lexicon
        self._source = source
        self._pyproject = pyproject
        length = _LINE_LENGTH.search(pyproject)
        self.line_length = int(length[1]) if length else _PADDLES_LINE_LENGTH

    @cached_property
    def _imports(self) -> set[str]:
        """The modules and the future features."""
        found: set[str] = set()
        for node in self._source.tree.body:
            module = (node.module or "") if isinstance(node, ast.ImportFrom) else ""
            is_listed = isinstance(node, ast.Import) or module == "__future__"
            names = [each.name for each in getattr(node, "names", ())] if is_listed else [module]
            found.update(name.partition(".")[0] for name in names)
        return found

    def _is_script_for(self, python: str) -> bool:
        return self._source.text.startswith("#!") and python in self._source.after(0)

    @cached_property
    def _oldest_of_project(self) -> tuple[int, int] | None:
        stated = _VERSION.findall(" ".join(_VERSIONS.findall(self._pyproject)))
        return min(((int(major), int(minor or 0)) for major, minor in stated), default=None)

    @cached_property
    def _mentions_python_2(self) -> bool:
        in_project = self._oldest_of_project is not None and self._oldest_of_project < (3, 0)
        in_file = self._imports & {"six", *_PYTHON_2_FEATURES} or self._is_script_for("python2")
        return in_project or bool(in_file)

    @cached_property
    def allows_f_strings(self) -> bool:
        """Only where something shows that no Python before 3.6 is supported."""
        oldest = self._oldest_of_project
        is_stated = oldest >= (3, 6) if oldest else self._is_script_for("python3")
        if "annotations" in self._imports or (is_stated and not self._mentions_python_2):
            return True
        nodes = walk(self._source.tree)
        if oldest and not is_stated:
            return any(isinstance(node, ast.JoinedStr) for node in nodes)
        return any(map(_needs_python_3, nodes)) or (
            not self._mentions_python_2 and _has_f_string(self._package)
        )

    @property
    def is_for_python_2(self) -> bool:
        return self._mentions_python_2 and not self.allows_f_strings

    def may_fail_on_unicode(self, code: str) -> bool:
        """Python 2 joins `str` and `unicode` only as ASCII, and `.format` keeps its own type."""
        is_mixed = not code.isascii() or bool(re.search(r"\b[uU]['\"]|\.format\(", code))
        return self.is_for_python_2 and (is_mixed or "unicode_literals" in self._imports)

    @staticmethod
    def deeper(indentation: str) -> str:
        return indentation + ("\t" if indentation.endswith("\t") else "    ")


def indent_lines(span: Span, indentation: str, source: Source) -> list[Edit]:
    """Moves in by one level each line that starts inside `span`, but not inside a string."""
    step = Style.deeper(indentation)[len(indentation) :]
    starts = [token.begin for token in source.tokens(span) if token.begin > span.begin]
    return [insert(each, step) for each in starts if not source.before(each).strip()]
