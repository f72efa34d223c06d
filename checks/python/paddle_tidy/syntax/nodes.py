"""The ways through a syntax tree. Those of `ast` would take a fifth of a check's time."""

from __future__ import annotations

import ast
from functools import lru_cache

# They hold no node, or only `Load` and its kin.
_PLAIN_FIELDS = ("ctx", "id", "attr", "kind", "type_comment")


@lru_cache(maxsize=None)
def _fields_of(kind: type[ast.AST]) -> list[str]:
    return [] if kind is ast.Constant else [e for e in kind._fields if e not in _PLAIN_FIELDS]


def children_of(node: ast.AST) -> list[ast.AST]:
    found: list[ast.AST] = []
    for name in _fields_of(type(node)):
        value = getattr(node, name, None)
        if isinstance(value, ast.AST):
            found.append(value)
        elif value and type(value) is list:
            found += [each for each in value if isinstance(each, ast.AST)]
    return found


def walk(node: ast.AST) -> list[ast.AST]:
    """It and all below it, in the order of `ast.walk`."""
    found = [node]
    for each in found:
        if type(each) is not ast.Name:
            found += children_of(each)
    return found
