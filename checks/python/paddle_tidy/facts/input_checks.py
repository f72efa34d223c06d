"""What checks the type or data type of a parameter, in its function or in a helper."""

from __future__ import annotations

import ast
from typing import Iterator

from ..syntax.condition import is_isinstance
from ..syntax.nodes import walk
from ..syntax.order import Step
from ..syntax.scopes import Place, Scope, last_name, names_in
from .guards import BOTH_WAYS, Argument, Ways, is_guarded_by, only

PADDLES_CHECKS = ("check_type", "check_dtype", "check_variable_and_dtype")
_PASS_ON = ("convert_dtype", "enumerate", "items", "list", "tuple", "values", "zip")
_HELPER_DEPTH = 2


class _Parameter:
    """A parameter, with the variables that hold it, its elements or its data type."""

    def __init__(self, name: str, function: ast.AST) -> None:
        self._name = name
        self._names = {name}
        flows = [each for each in walk(function) if isinstance(each, (ast.For, ast.Assign))]
        for node in sorted(flows, key=lambda each: each.lineno):
            if isinstance(node, ast.For) and self.is_in(node.iter):
                self._names |= names_in(node.target)
            elif isinstance(node, ast.Assign) and self.is_in(node.value):
                self._names |= {each.id for each in node.targets if isinstance(each, ast.Name)}

    def is_in(self, node: ast.AST) -> bool:
        if isinstance(node, ast.Name):
            return node.id in self._names
        if isinstance(node, ast.Attribute):
            return node.attr in ("dtype", *_PASS_ON) and self.is_in(node.value)
        if isinstance(node, ast.Subscript):
            return self.is_in(node.value)
        if isinstance(node, ast.Call) and last_name(node.func) == "input_dtype":
            # LayerHelper looks the parameter up by name.
            given = [*node.args, *(each.value for each in node.keywords)]
            return self._name == (getattr(given[0], "value", None) if given else "input")
        if isinstance(node, ast.Call) and last_name(node.func) not in _PASS_ON:
            return False
        return any(map(self.is_in, ast.iter_child_nodes(node)))


def _definition_of(call: ast.Call, scope: Scope) -> Scope | None:
    name = last_name(call.func)
    is_method = getattr(getattr(call.func, "value", None), "id", "") == "self"
    owner = scope.definition.scope if is_method and scope.definition else scope.owner_of(name)
    if not owner or not (is_method or isinstance(call.func, ast.Name)):
        return None
    functions = (each for each in owner.inner if isinstance(each.node, ast.FunctionDef))
    return next((each for each in functions if each.name == name), None)


def _receivers(call: ast.Call, callee: Scope, parameter: _Parameter) -> Iterator[str]:
    names = [each for each in callee.parameters if each != "self"]
    given = [*zip(names, call.args), *((each.arg, each.value) for each in call.keywords)]
    return (name for name, value in given if name and parameter.is_in(value))


def _tested_by_hand(node: ast.Assert | ast.If, scope: Scope) -> Iterator[ast.expr]:
    arms = [*node.body, *node.orelse] if isinstance(node, ast.If) else None
    if arms and not any(isinstance(each, ast.Raise) for each in arms):
        return
    for each in walk(node.test):
        if isinstance(each, ast.Attribute) and each.attr == "dtype":
            yield each
        elif isinstance(each, ast.Call) and is_isinstance(each, scope):
            yield each.args[0]


class WrongType(Argument):
    def __init__(self, name: str, function: Scope, depth: int = 0) -> None:
        self._name = name
        self._parameter = _Parameter(name, function.node)
        self._depth = depth

    def is_held_by(self, node: ast.expr, place: Place) -> bool:
        return self._parameter.is_in(node)

    def judge(self, atom: ast.expr, place: Place) -> Ways:
        if isinstance(atom, ast.Call) and is_isinstance(atom, place.scope):
            return only(False) if self.is_held_by(atom.args[0], place) else BOTH_WAYS
        return only(True) if getattr(atom, "id", "") == self._name else BOTH_WAYS

    def _is_checked_by(self, call: ast.Call, scope: Scope) -> bool:
        name, parameter = last_name(call.func), self._parameter
        arguments = [*call.args, *(each.value for each in call.keywords)]
        if name in PADDLES_CHECKS:
            return any(map(parameter.is_in, call.args[:1] or arguments))
        callee = _definition_of(call, scope)
        if not callee:
            # Another file's helper is taken at its name.
            return "check" in name.split("_") and any(map(parameter.is_in, arguments))
        return self._depth < _HELPER_DEPTH and any(
            is_guarded_by(WrongType(each, callee, self._depth + 1), callee)
            for each in _receivers(call, callee, parameter)
        )

    def is_stopped_by(self, step: Step) -> bool:
        node, scope = step.node, step.place.scope
        if isinstance(node, (ast.Assert, ast.If)):
            return any(map(self._parameter.is_in, _tested_by_hand(node, scope)))
        return isinstance(node, ast.Call) and self._is_checked_by(node, scope)
