"""Whether the functions that call `_C_ops.NAME` let a given input through to it."""

from __future__ import annotations

import ast
from contextlib import suppress
from enum import IntEnum
from itertools import takewhile
from typing import Iterator, NamedTuple, Sequence

from ..syntax.condition import evaluated
from ..syntax.nodes import walk
from ..syntax.order import Step, steps_of
from ..syntax.scopes import Place, Scope, last_name, remembered
from .guards import BOTH_WAYS, Suspect, Ways, is_guarded, is_guarded_by, only
from .origins import live_bindings
from .witnesses import Evaluator, UnknownError, value_of

_HELPER_DEPTH = 2
_LIST_CHANGERS = ("append", "extend", "insert", "pop", "remove", "clear", "reverse", "sort")
_LOOPS = (ast.For, ast.AsyncFor, ast.While)


class Verdict(IntEnum):
    """As in tool/analysis/WrapperGuards.cpp. The greatest of all files holds."""

    NO_WRAPPER = 0
    REFUSED = 1
    PASSED = 2
    IS_DEFAULT = 3


class OperatorUse(NamedTuple):
    operator: str
    arguments: Sequence[object]
    blamed: Sequence[int]


class _Known(NamedTuple):
    value: object
    is_blamed: bool


@remembered
def _changes(scope: Scope, name: str) -> list[Place]:
    """Where it is set, or changed in place as by `axes[0] = 1` and `x.squeeze_()`."""
    found = [each.place for each in scope.bindings.get(name, ())]
    for place, node in scope.nodes:
        if isinstance(node, (ast.Attribute, ast.Subscript)) and last_name(node.value) == name:
            member = last_name(node)
            if not isinstance(node.ctx, ast.Load) or member in _LIST_CHANGERS or member[-1:] == "_":
                found.append(place)
    return found


def _lasts(name: str, first: Place, last: Place) -> bool:
    """Whether it has the same value before both statements."""
    loops = {e for end in (first, last) for e in end.chain() if isinstance(e.statement, _LOOPS)}
    return name not in first.scope.shared_within and not any(
        first.number <= each.number < last.number or loops.intersection(each.chain())
        for each in _changes(first.scope, name)
    )


class _Witness(Suspect):
    """The values that some variables have just before the statement `anchor`."""

    def __init__(self, variables: dict[str, _Known], anchor: Place, depth: int = 0) -> None:
        self._variables = variables
        self._anchor = anchor
        self._depth = depth

    def _variable(self, name: str, place: Place) -> _Known:
        ends = sorted((place, self._anchor), key=lambda each: each.number)
        if name in self._variables and _lasts(name, *ends):
            return self._variables[name]
        bindings, is_unset = live_bindings(name, place)
        if len(bindings) == 1 and not is_unset and bindings[0].value:
            source = bindings[0].place
            if _lasts(name, place.scope.places[source.number + 1], place):
                return self.evaluate(bindings[0].value, source)
        raise UnknownError

    def evaluate(self, node: ast.expr, place: Place) -> _Known:
        read: list[_Known] = []

        def look_up(name: str) -> object:
            read.append(self._variable(name, place))
            return read[-1].value

        value = Evaluator(look_up, lambda name: bool(place.scope.owner_of(name))).evaluate(node)
        return _Known(value, any(each.is_blamed for each in read))

    def ways_from(self, atom: ast.expr, place: Place) -> Ways:
        with suppress(UnknownError):
            value, is_blamed = self.evaluate(atom, place)
            # A user could choose the other arguments so as to pass.
            if is_blamed:
                return only(bool(value))
        return BOTH_WAYS

    def is_stopped_by(self, step: Step) -> bool:
        """By a helper of the same file."""
        call, place = step.node, step.place
        if not isinstance(call, ast.Call) or self._depth == _HELPER_DEPTH:
            return False
        helper = _helper_of(call, place.scope)
        if not helper or call not in evaluated(step.around[-2] if step.around[1:] else call):
            return False
        given = [*zip(helper.parameters, _positional(call))]
        given += [(each.arg, each.value) for each in call.keywords if each.arg]
        variables = {}
        for name, node in given:
            with suppress(UnknownError):
                variables[name] = self.evaluate(node, place)
        return (
            any(each.is_blamed for each in variables.values())
            and not step.is_in_message
            and is_guarded_by(_Witness(variables, helper.places[0], self._depth + 1), helper)
        )


def _positional(call: ast.Call) -> Iterator[ast.expr]:
    return takewhile(lambda each: not isinstance(each, ast.Starred), call.args)


def _helper_of(call: ast.Call, scope: Scope) -> Scope | None:
    """The plain function that it runs. A decorator or a `yield` may keep the body from running."""
    name, module = getattr(call.func, "id", ""), scope.module
    if scope.owner_of(name) is not module or len(module.bindings[name]) > 1:
        return None
    for helper in module.inner:
        node = helper.node
        if helper.name == name and isinstance(node, ast.FunctionDef):
            is_lazy = any(isinstance(e, (ast.Yield, ast.YieldFrom)) for _, e in helper.nodes)
            return None if is_lazy or node.decorator_list or node.args.vararg else helper
    return None


def _refuses(call: ast.Call, step: Step, use: OperatorUse) -> bool:
    variables: dict[str, _Known] = {}
    for position, (node, given) in enumerate(zip(_positional(call), use.arguments)):
        with suppress(UnknownError):
            known = _Known(value_of(given), position in use.blamed)
            if isinstance(node, ast.Name) and (known.is_blamed or node.id not in variables):
                variables[node.id] = known
    return is_guarded(_Witness(variables, step.place), step)


def _dump_of(number: int) -> str:
    return ast.dump(ast.parse(str(number), mode="eval").body)


def _is_default(call: ast.Call, scope: Scope, use: OperatorUse) -> bool:
    """Whether the number at fault is what the function passes when it is given none."""
    if not isinstance(scope.node, ast.FunctionDef):
        return False
    declared = scope.node.args
    defaults = {
        each.arg: ast.dump(value)
        for each, value in zip(reversed(declared.args), reversed(declared.defaults))
    }
    return any(
        position in use.blamed
        and type(given) is int
        and defaults.get(getattr(node, "id", "")) == _dump_of(given)
        for position, (node, given) in enumerate(zip(_positional(call), use.arguments))
    )


@remembered
def _mentions(module: Scope) -> dict[str, list[ast.AST]]:
    """Where each member of `_C_ops` is named."""
    found: dict[str, list[ast.AST]] = {}
    for node in walk(module.node):
        if isinstance(node, ast.Attribute) and last_name(node.value) == "_C_ops":
            found.setdefault(node.attr, []).append(node)
        elif isinstance(node, ast.ImportFrom) and (node.module or "").split(".")[-1] == "_C_ops":
            for each in node.names:
                found.setdefault(each.name, []).append(each)
    return found


def _callees_of(node: ast.expr, scope: Scope) -> list[ast.expr]:
    """What `node` may stand for, as after `op = _C_ops.a if deep else _C_ops.b`."""
    if not isinstance(node, ast.Name):
        return [node]
    values = [each.value for each in scope.bindings.get(node.id, ()) if each.value]
    return [
        part
        for each in values
        for part in ((each.body, each.orelse) if isinstance(each, ast.IfExp) else (each,))
    ]


@remembered
def _calls_by_callee(module: Scope) -> dict[ast.AST, list[tuple[ast.Call, Scope]]]:
    found: dict[ast.AST, list[tuple[ast.Call, Scope]]] = {}
    for scope in module.inwards():
        for _, node in scope.nodes:
            if isinstance(node, ast.Call):
                for callee in _callees_of(node.func, scope):
                    found.setdefault(callee, []).append((node, scope))
    return found


@remembered
def _members(module: Scope) -> set[str]:
    return {each.attr for each in walk(module.node) if isinstance(each, ast.Attribute)}


def _is_within_reach(scope: Scope) -> bool:
    """A private function stands for the public ones of its file that use it."""
    name, module = scope.name, scope.module
    is_public = not name.startswith("_") or name.endswith("__")
    return is_public or name in module.loads or name in _members(module)


def judge(use: OperatorUse, module: Scope) -> Verdict:
    verdict = Verdict.NO_WRAPPER
    mentions = _mentions(module)
    for mention in mentions.get(use.operator, ()):
        calls = _calls_by_callee(module).get(mention)
        # What is handed on or imported may be called with anything.
        if not calls:
            return Verdict.PASSED
        for call, scope in calls:
            if _is_within_reach(scope):
                if not _refuses(call, next(e for e in steps_of(scope) if e.node is call), use):
                    return Verdict.IS_DEFAULT if _is_default(call, scope, use) else Verdict.PASSED
                verdict = Verdict.REFUSED
    return verdict
