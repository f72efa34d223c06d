"""The operators on which `wrappers.judge` may have another verdict after an edit of a file."""

from __future__ import annotations

import ast
import builtins
import re
from functools import cached_property

from ..syntax.nodes import walk
from ..syntax.scopes import DEFINITIONS
from ..syntax.source import Source, UnreadableError

_OPERATOR = re.compile(r"\b_C_ops\s*\.\s*(\w+)")
_IDLE_FIELDS = ("annotation", "returns", "ctx", "kind", "type_comment")


class _Module:
    def __init__(self, data: bytes) -> None:
        source = Source(data)
        # A span may leave out the decorators.
        ends = [source.span(each).end for each in source.tree.body]
        self.statements = [
            (node, source.text[begin:end].strip())
            for node, begin, end in zip(source.tree.body, [0, *ends], ends)
        ]
        self._text = source.text

    @cached_property
    def _helpers(self) -> dict[str, list[tuple[ast.stmt, str]]]:
        """All that binds each name which a guard can see through: a function's or a builtin's."""
        found: dict[str, list[tuple[ast.stmt, str]]] = {
            node.name: [] for node, _ in self.statements if isinstance(node, ast.FunctionDef)
        }
        for node, text in self.statements:
            for name in _names_bound_by(node):
                if name in found or hasattr(builtins, name):
                    found.setdefault(name, []).append((node, text))
        return found

    def inputs_of(self, node: ast.stmt, text: str) -> list[tuple[ast.stmt, str]]:
        """It, and the helpers that it may call through one another."""
        found = [(node, text)]
        for _, user in found:
            for name in sorted(self._helpers.keys() & set(re.findall(r"(\w+)\s*\(", user))):
                found += [each for each in self._helpers[name] if each not in found]
        return found

    def is_used(self, node: ast.stmt) -> bool:
        """A private wrapper counts only while something names it."""
        name = getattr(node, "name", "")
        return not name.startswith("_") or len(re.findall(rf"\b{name}\b", self._text)) > 1

    @cached_property
    def wrappers(self) -> dict[str, list[tuple[ast.stmt, str]]]:
        found: dict[str, list[tuple[ast.stmt, str]]] = {}
        for node, text in self.statements:
            is_imported = "_C_ops import" in text
            for name in {*(re.findall(r"\w+", text) if is_imported else _OPERATOR.findall(text))}:
                found.setdefault(name, []).append((node, text))
        return found

    def text_for(self, operator: str) -> list[object]:
        return [
            (self.is_used(node), [each for _, each in self.inputs_of(node, text)])
            for node, text in self.wrappers.get(operator, ())
        ]

    def effect_for(self, operator: str) -> list[object]:
        """Equal for two versions that run alike up to the calls of `operator`."""
        effects: list[object] = []
        for node, _ in self.wrappers.get(operator, ()):
            calls = (each for each in walk(node) if getattr(each, "attr", "") == operator)
            last = max((getattr(each, "lineno", 0) for each in calls), default=node.end_lineno or 0)
            called: set[str] = set()
            effects += [self.is_used(node), _effect_of(node, last, called)]
            for helper, _ in self.inputs_of(node, "(".join(called) + "(")[1:]:
                effects.append(_effect_of(helper, helper.end_lineno or 0, set()))
        return effects


def _names_bound_by(node: ast.stmt) -> list[str]:
    if isinstance(node, DEFINITIONS):
        return [node.name]
    parts = list(walk(node))
    return [each.asname or each.name for each in parts if isinstance(each, ast.alias)] + [
        each.id for each in parts if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)
    ]


def _effect_of(node: object, last_line: int, called: set[str]) -> str:
    """Without docstrings, types and messages. It adds to `called` the names that it calls."""
    if isinstance(node, list):
        return ",".join(filter(None, (_effect_of(each, last_line, called) for each in node)))
    if not isinstance(node, ast.AST):
        return ascii(node)
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if is_docstring or (isinstance(node, ast.stmt) and node.lineno > last_line):
        return ""
    if isinstance(node, (ast.Raise, ast.Assert)):
        return f"raise({_effect_of(getattr(node, 'test', None), last_line, called)})"
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        # Such a call, as `in_dynamic_mode()`, tests no argument.
        if not node.args and not node.keywords:
            return "call"
        called.add(node.func.id)
    if isinstance(node, (ast.For, ast.While)):
        last_line = max(last_line, node.end_lineno or 0)
    fields = (value for name, value in ast.iter_fields(node) if name not in _IDLE_FIELDS)
    return f"{type(node).__name__}({';'.join(_effect_of(e, last_line, called) for e in fields)})"


def operators_wrapped_anew(old_data: bytes, new_data: bytes) -> set[str]:
    try:
        old, new = _Module(old_data), _Module(new_data)
    except UnreadableError:
        return set(_OPERATOR.findall((old_data + new_data).decode(errors="replace")))
    return {
        name
        for name in old.wrappers.keys() | new.wrappers.keys()
        if old.text_for(name) != new.text_for(name) and old.effect_for(name) != new.effect_for(name)
    }
