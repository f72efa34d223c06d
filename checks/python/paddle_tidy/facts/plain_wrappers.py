"""The public functions that surely hand a given input to an operator, and return its result.

Where `wrappers.py` asks whether an input may get through, this asks whether it must: a test that
the wrapper refuses would pass without the guard.
"""

from __future__ import annotations

import ast
from contextlib import suppress
from typing import Iterator, Sequence

from ..syntax.scopes import Scope, last_name
from .witnesses import Evaluator, Tensor, UnknownError, value_of

# A test runs in dynamic mode.
_MODES = {
    **dict.fromkeys(("in_dynamic_mode", "in_dygraph_mode", "in_dynamic_or_pir_mode"), True),
    "in_pir_mode": False,
}
# These check nothing in that mode.
_IDLE = ("check_variable_and_dtype", "check_type", "check_dtype", "LayerHelper")
_CLEAR_DECORATORS = (
    *("dygraph_only", "templatedoc", "deprecated"),
    *("param_one_alias", "param_two_alias", "ParamAliasDecorator"),
)
_TYPES: dict[str, tuple[type, ...]] = {
    **{each.__name__: (each,) for each in (bool, int, float, str, list, tuple)},
    "Tensor": (Tensor,),
    # Paddle makes every dynamic tensor an instance of it.
    "Variable": (Tensor,),
    "Value": (),
    "OpResult": (),
}


class _Run:
    """One function's way for known arguments. `UnknownError` says that it is not plain."""

    def __init__(self, scope: Scope, call: ast.Call, values: dict[str, object]) -> None:
        self._scope = scope
        self._call = call
        self._values = values
        self._handed = {each.id for each in call.args if isinstance(each, ast.Name)}
        self._result: ast.expr | None = None

    def _look_up(self, name: str) -> object:
        if name not in self._values:
            raise UnknownError
        return self._values[name]

    def value(self, node: ast.expr) -> object:
        return Evaluator(self._look_up, lambda e: bool(self._scope.owner_of(e))).evaluate(node)

    def _holds(self, test: ast.expr) -> bool:
        if isinstance(test, ast.BoolOp):
            return (any if isinstance(test.op, ast.Or) else all)(map(self._holds, test.values))
        if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
            return not self._holds(test.operand)
        if isinstance(test, ast.Call) and last_name(test.func) in _MODES:
            return _MODES[last_name(test.func)]
        if isinstance(test, ast.Call) and self._scope.is_builtin(test.func, "isinstance"):
            names = [
                last_name(e) for given in test.args[1:] for e in getattr(given, "elts", [given])
            ]
            if names and isinstance(
                self.value(test.args[0]), tuple(e for name in names for e in _TYPES.get(name, ()))
            ):
                return True
            if names and all(name in _TYPES for name in names):
                return False
        return bool(self.value(test))

    def _statements(self, block: Sequence[ast.stmt]) -> Iterator[ast.stmt]:
        for each in block:
            if isinstance(each, ast.If):
                yield from self._statements(each.body if self._holds(each.test) else each.orelse)
            else:
                yield each

    def _is_result(self, node: ast.expr | None) -> bool:
        if node is None or self._result is None:
            return node is self._call
        return ast.dump(node) == ast.dump(self._result).replace("Store()", "Load()")

    def _passes(self, statement: ast.stmt) -> bool:
        """Whether it neither fails nor changes what the operator gets."""
        if isinstance(statement, ast.Assert):
            return self._holds(statement.test)
        if not isinstance(statement, (ast.Expr, ast.Assign)):
            return isinstance(statement, ast.Pass)
        targets = getattr(statement, "targets", [])
        if statement.value is self._call and len(targets) == 1:
            self._result = targets[0]
            return True
        if not all(isinstance(e, ast.Name) and e.id not in self._handed for e in targets):
            return False
        if isinstance(statement.value, ast.Call) and last_name(statement.value.func) in _IDLE:
            for each in targets:
                self._values.pop(each.id, None)
        else:
            value = self.value(statement.value)
            self._values.update((each.id, value) for each in targets)
        return True

    def returns_result(self, body: Sequence[ast.stmt]) -> bool:
        for each in self._statements(body):
            if isinstance(each, ast.Return):
                return self._is_result(each.value)
            if self._result or not self._passes(each):
                break
        return False


def _defaults(declared: ast.arguments) -> dict[str, ast.expr]:
    pairs = [
        *zip(reversed(declared.posonlyargs + declared.args), reversed(declared.defaults)),
        *zip(declared.kwonlyargs, declared.kw_defaults),
    ]
    return {each.arg: value for each, value in pairs if value}


def _arguments_for(
    scope: Scope, function: ast.FunctionDef, call: ast.Call, witness: dict[str, object]
) -> list[str]:
    declared, defaults = function.args, _defaults(function.args)
    ordered = [each.arg for each in declared.posonlyargs + declared.args]
    parameters = ordered + [each.arg for each in declared.kwonlyargs]
    if call.keywords or len(call.args) != len(witness):
        raise UnknownError
    values: dict[str, object] = {}
    run = _Run(scope, call, values)
    handed: dict[str, str] = {}
    for node, (variable, given) in zip(call.args, witness.items()):
        if isinstance(node, ast.Name) and node.id in parameters and node.id not in handed:
            handed[node.id] = variable
            with suppress(UnknownError):
                values[node.id] = value_of(given)
        elif _Run(scope, call, {}).value(node) != value_of(given):
            raise UnknownError
    for name in parameters:
        if name not in handed:
            if name not in defaults:
                raise UnknownError
            with suppress(UnknownError):
                values[name] = _Run(scope, call, {}).value(defaults[name])
    in_order = next((n for n, name in enumerate(ordered) if name not in handed), len(ordered))
    by_name = [name for name in parameters[in_order:] if name in handed]
    if any(e.arg in by_name for e in declared.posonlyargs) or not run.returns_result(function.body):
        raise UnknownError
    return [handed[name] for name in ordered[:in_order]] + [f"{e}={handed[e]}" for e in by_name]


def plain_calls(
    module: Scope, operator: str, witness: dict[str, object]
) -> Iterator[tuple[str, list[str]]]:
    """Each plain wrapper's name and arguments. `witness` has a variable for each of its values."""
    for scope in module.inner:
        function = scope.node
        if (
            not isinstance(function, ast.FunctionDef)
            or function.name.startswith("_")
            # The last definition holds, as after some `@overload`s.
            or module.bindings[function.name][-1].node is not function
            or (scope.definition and scope.definition.parent)
            or any(isinstance(node, (ast.Yield, ast.YieldFrom)) for _, node in scope.nodes)
            or any(
                last_name(getattr(each, "func", each)) not in _CLEAR_DECORATORS
                for each in function.decorator_list
            )
        ):
            continue
        for _, node in scope.nodes:
            if (
                isinstance(node, ast.Call)
                and isinstance(node.func, ast.Attribute)
                and (last_name(node.func.value), node.func.attr) == ("_C_ops", operator)
            ):
                with suppress(UnknownError):
                    yield function.name, _arguments_for(scope, function, node, witness)
