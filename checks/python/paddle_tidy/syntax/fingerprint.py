"""Hashes that recognize a finding in another version of its file."""

from __future__ import annotations

import ast
import hashlib

from ..findings import Identity
from .scopes import Place


def shape_of(node: ast.AST, with_names: bool = True) -> str:
    """Like ast.dump, but the same in every version of Python, and for a load or a store."""
    label = ""
    if isinstance(node, ast.Constant):
        label = hex(node.value) if isinstance(node.value, int) else ascii(node.value)
    elif with_names:
        label = getattr(node, "id", None) or getattr(node, "attr", None) or ""
    parts = [each for each in ast.iter_child_nodes(node) if not isinstance(each, ast.expr_context)]
    inner = ",".join(shape_of(each, with_names) for each in parts)
    kind = type(node).__name__
    return inner if kind == "Index" else f"{kind} {label}({inner})"


def _hash_of(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="backslashreplace"), digest_size=8).hexdigest()


def function_of(place: Place) -> str:
    return " ".join(scope.name for scope in place.scope.outwards())


def identify(check: str, condition: str) -> Identity:
    return Identity(_hash_of(condition), _hash_of(check))
