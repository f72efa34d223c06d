"""The ways through a syntax tree. Those of `ast` would take a fifth of a check's time."""

from __future__ import annotations

import ast

# They hold no node, or only `Load` and its kin.
_PLAIN_FIELDS = ("ctx", "id", "attr", "kind", "type_comment")
_FIELDS: dict[type[ast.AST], list[str]] = {ast.Constant: []}


def children_of(node: ast.AST) -> list[ast.AST]:
    kind = type(node)
    if kind not in _FIELDS:
        _FIELDS[kind] = [each for each in kind._fields if each not in _PLAIN_FIELDS]
    found: list[ast.AST] = []
    for name in _FIELDS[kind]:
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
