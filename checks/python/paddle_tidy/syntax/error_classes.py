"""Tells which names are exceptions, and what these do with their argument."""

from __future__ import annotations

import ast
import builtins
from enum import IntEnum

from .scopes import Scope, last_name

_BUILTIN_ERRORS = [
    name
    for name, value in vars(builtins).items()
    if isinstance(value, type) and issubclass(value, BaseException)
]
# Their arguments are data, or they are no errors at all.
SIGNALS = (
    "StopIteration",
    "StopAsyncIteration",
    "GeneratorExit",
    "KeyboardInterrupt",
    "SystemExit",
)
_TAKE_FIELDS = ("Unicode", "Syntax", "Indentation", "Tab", "ExceptionGroup", "BaseExceptionGroup")
_ENDINGS = ("Error", "Exception")
MAY_READ_TEXT = "the class is defined elsewhere, and may do more with the text than show it"
_READERS = ("__init__", "__new__", "__str__")
_DEEPEST_BASE = 20


class Use(IntEnum):
    SHOWS = 0
    UNKNOWN = 1
    # Code of this file gets it, and may take it for a key or a format.
    READS = 2


def _is_error_class(node: ast.expr, scope: Scope, depth: int = 0) -> bool:
    name = last_name(node)
    owner = scope.owner_of(name) if isinstance(node, ast.Name) else None
    if isinstance(node, ast.Name) and not owner:
        return name in _BUILTIN_ERRORS
    definitions = [each.node for each in owner.bindings.get(name, [])] if owner else []
    if all(isinstance(each, ast.alias) for each in definitions):
        # Such as self.assertRaisesError, or the user's own logError.
        is_method = isinstance(node, ast.Attribute) and scope.is_variable(last_name(node.value))
        return name[:1].isupper() and name.endswith(_ENDINGS) and not is_method
    bases = [base for each in definitions for base in getattr(each, "bases", ())]
    return depth < _DEEPEST_BASE and any(_is_error_class(b, scope, depth + 1) for b in bases)


def builds_error(node: ast.expr | None, scope: Scope) -> bool:
    named = node.func if isinstance(node, ast.Call) else node
    # The name comes first, since looking one up reads the whole scope.
    if named is None or not last_name(named).lstrip("_")[:1].isupper():
        return False
    return last_name(named) not in SIGNALS and _is_error_class(named, scope)


def is_plain_builtin(node: ast.expr, scope: Scope) -> bool:
    return scope.is_builtin(node, *_BUILTIN_ERRORS) and not last_name(node).startswith(_TAKE_FIELDS)


def _is_idle(member: ast.stmt) -> bool:
    """Whether it has no part in building or raising the exception."""
    if isinstance(member, ast.FunctionDef):
        return not member.name.endswith("__") and not member.decorator_list
    is_constant = isinstance(getattr(member, "value", None), ast.Constant)
    return is_constant or isinstance(member, ast.Pass)


def use_of_argument(node: ast.expr, scope: Scope, depth: int = 0) -> Use:
    if scope.is_builtin(node, *_BUILTIN_ERRORS):
        return Use.SHOWS
    owner = scope.owner_of(node.id) if isinstance(node, ast.Name) else None
    definitions = [each.node for each in owner.bindings.get(last_name(node), [])] if owner else []
    if len(definitions) != 1 or depth > _DEEPEST_BASE:
        return Use.UNKNOWN
    definition = definitions[0]
    if not isinstance(definition, ast.ClassDef):
        return Use.READS if isinstance(definition, ast.FunctionDef) else Use.UNKNOWN
    if any(getattr(each, "name", "") in _READERS for each in definition.body):
        return Use.READS
    if definition.decorator_list or definition.keywords or not all(map(_is_idle, definition.body)):
        return Use.UNKNOWN
    return max(
        (use_of_argument(base, scope, depth + 1) for base in definition.bases), default=Use.UNKNOWN
    )
