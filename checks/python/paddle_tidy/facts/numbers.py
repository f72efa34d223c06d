"""Whether a value is one of Python's own numbers. Tensors and arrays divide without raising."""

from __future__ import annotations

import ast
import re

from ..syntax.nodes import walk
from ..syntax.order import literal_of
from ..syntax.scopes import DEFINITIONS, FUNCTIONS, Binding, Place, Scope, last_name, remembered
from .origins import class_of, field_of, live_bindings, measured_by, stores_of, unpacked_shape

_NUMBERS = {"int", "float", "int32", "int64", "float32", "float64", "integer", "number"}
# `numpy.float64` is a `float`, but no integer of NumPy is an `int`.
_BUILTIN_ONLY = {"int"}
_FILLERS = {"optional", "none", "or", "union", "typing", "python"}
_DEPTH = 6


def default_of(name: str, scope: Scope) -> ast.expr | None:
    if not isinstance(scope.node, FUNCTIONS):
        return None
    declared = scope.node.args
    positional = zip([*declared.posonlyargs, *declared.args][::-1], declared.defaults[::-1])
    defaults = [*positional, *zip(declared.kwonlyargs, declared.kw_defaults)]
    return next((default for each, default in defaults if each.arg == name), None)


def _stated_words(name: str, scope: Scope) -> set[str]:
    """Those of its type, in its annotation or else in the manual."""
    annotation = scope.parameters[name].annotation
    if annotation:
        parts = (last_name(e) or str(getattr(e, "value", "")) for e in walk(annotation))
        text = " ".join(each for each in parts if not each.startswith("<"))
    else:
        owners = [scope, class_of(scope) if scope.name == "__init__" else None]
        nodes = [each.node for each in owners if each]
        manual = "\n".join(ast.get_docstring(e) or "" for e in nodes if isinstance(e, DEFINITIONS))
        # A name may be set as a formula.
        stated = re.search(rf"^\s*{name} ?\((.*?)\) ?:", re.sub("[${}]", "", manual), re.MULTILINE)
        text = stated[1] if stated else ""
    return set(re.findall(r"\w+", text.lower())) - _FILLERS


def _is_used_as_number(name: str, scope: Scope, types: set[str]) -> bool:
    for _, call in scope.nodes:
        if isinstance(call, ast.Call) and name in [getattr(each, "id", "") for each in call.args]:
            function = last_name(call.func)
            kinds = call.args[1:2] if function == "isinstance" else call.args[2:3]
            names = {last_name(each) for kind in kinds for each in getattr(kind, "elts", [kind])}
            is_typed = function in ("isinstance", "check_type") and names and names <= types
            if is_typed or function == "range":
                return True
    return False


@remembered
def _is_number_parameter(scope: Scope, name: str, is_strict: bool) -> bool | None:
    types = _BUILTIN_ONLY if is_strict else _NUMBERS
    words = _stated_words(name, scope)
    if words:
        return words <= types
    default = default_of(name, scope)
    kind = type(literal_of(default) if default else None).__name__
    if kind in types or kind == "bool" or _is_used_as_number(name, scope, types):
        return True
    members = (node for _, node in scope.nodes if isinstance(node, ast.Attribute))
    return False if any(getattr(each.value, "id", "") == name for each in members) else None


def _all(answers: list[bool | None]) -> bool | None:
    return False if False in answers else True if answers and all(answers) else None


def _is_bound_to_number(binding: Binding, is_strict: bool, depth: int) -> bool | None:
    statement = binding.place.statement
    if isinstance(statement, ast.For) and isinstance(statement.iter, ast.Call):
        return last_name(statement.iter.func) == "range" or None
    value = statement.value if isinstance(statement, ast.AugAssign) else binding.value
    if value:
        return is_number(value, binding.place, is_strict, depth + 1)
    return bool(unpacked_shape(binding)) or None


def _is_number_call(call: ast.Call, place: Place, is_strict: bool, depth: int) -> bool | None:
    module = getattr(getattr(call.func, "value", None), "id", "")
    if place.scope.is_builtin(call.func, "int", "float", "len") or module == "math":
        return True
    if place.scope.is_builtin(call.func, "abs", "max", "min", "round"):
        return _all([is_number(each, place, is_strict, depth + 1) for each in call.args])
    if last_name(call.func) == "numel":
        return None
    return False if module in ("paddle", "np", "numpy", "_C_ops") else None


def is_number(node: ast.expr, place: Place, is_strict: bool = False, depth: int = 0) -> bool | None:
    """None where nothing shows it. With `is_strict`, what may be a NumPy float is no number."""
    scope = place.scope
    if depth > _DEPTH:
        return None
    if isinstance(node, (ast.Constant, ast.JoinedStr)):
        return literal_of(node) is not None
    if isinstance(node, ast.Call):
        return _is_number_call(node, place, is_strict, depth)
    if measured_by(node) or (isinstance(node, ast.Attribute) and last_name(node.value) == "math"):
        return True
    if isinstance(node, (ast.BinOp, ast.UnaryOp, ast.IfExp)):
        parts = [e for e in ast.iter_child_nodes(node) if isinstance(e, ast.expr)]
        operands = parts[1:] if isinstance(node, ast.IfExp) else parts
        return _all([is_number(each, place, is_strict, depth + 1) for each in operands])
    answers: list[bool | None] = []
    bindings: list[Binding] = []
    owner = class_of(scope)
    if isinstance(node, ast.Name):
        bindings, lasts = live_bindings(node.id, place)
        if lasts and node.id in scope.parameters:
            answers.append(_is_number_parameter(scope, node.id, is_strict))
    elif owner:
        bindings = stores_of(owner).get(field_of(node), [])
    is_set = [each for each in bindings if getattr(each.value, "value", each) is not None]
    return _all(answers + [_is_bound_to_number(each, is_strict, depth) for each in is_set])
