"""paddle-unchecked-divisor: zero is excluded before a user's argument is divided by."""

from __future__ import annotations

import ast
from typing import Iterator, NamedTuple, Sequence

from ..facts.entries import Entries, has_public_name
from ..facts.guards import is_guarded, is_guarded_by
from ..facts.numbers import is_number
from ..facts.origins import (
    Origin,
    class_of,
    factors_of,
    field_of,
    measured_by,
    origins_of,
    stores_of,
)
from ..facts.zeros import Zero
from ..findings import Fault, Fix, Level
from ..syntax.nodes import walk
from ..syntax.order import Step, literal_of, steps_of
from ..syntax.scopes import FUNCTIONS, Scope, last_name, names_in
from ..syntax.source import Source
from ..writing.guard import Guard, Unguarded, propose_guard
from ..writing.style import Style

NAME = "paddle-unchecked-divisor"
_RISK = "a tensor or NumPy number given in place of an int divides without raising"


class _Use(NamedTuple):
    step: Step
    # The part of the divisor that holds the value.
    factor: ast.expr
    # Whether both operands are known to be Python's own numbers.
    is_sure: bool


def _operands(node: ast.AST) -> tuple[ast.expr, ast.expr] | None:
    """The other operand, and the one that must not be zero."""
    if isinstance(node, ast.BinOp):
        kind, left, right = type(node.op), node.left, node.right
    elif isinstance(node, ast.AugAssign):
        kind, left, right = type(node.op), node.target, node.value
    elif isinstance(node, ast.Call) and len(node.args) == 2 and isinstance(node.func, ast.Name):
        kinds = {"divmod": ast.FloorDiv, "pow": ast.Pow}
        kind, (left, right) = kinds.get(node.func.id, ast.Add), node.args
    else:
        return None
    if kind is ast.Pow:
        return (right, left) if (literal_of(right) or 0) < 0 else None
    return (left, right) if kind in (ast.Div, ast.FloorDiv, ast.Mod) else None


def _is_on_integers(step: Step) -> bool:
    """Tensors are seldom floored, and formatted text is not compared with a number."""
    kind = getattr(step.node, "op", None)
    if isinstance(kind, ast.Mod) and step.around:
        outer = step.around[0]
        return isinstance(outer, ast.Compare) and literal_of(outer.comparators[0]) is not None
    return isinstance(kind, ast.FloorDiv) or isinstance(step.node, ast.Call)


def _uses_in(scope: Scope) -> Iterator[_Use]:
    if not any(_operands(node) for _, node in scope.nodes) or not has_public_name(scope):
        return
    for step in steps_of(scope):
        operands = _operands(step.node)
        if not operands or step.is_in_message:
            continue
        other, divisor = (is_number(each, step.place) for each in operands)
        if other is False or divisor is False or not (other or _is_on_integers(step)):
            continue
        is_count = last_name(getattr(operands[1], "func", operands[1])) == "numel"
        # What a number is floored by is a number too.
        if not (divisor or is_count or (other and _is_on_integers(step))):
            continue
        if not step.is_caught("ZeroDivisionError", "ArithmeticError"):
            is_sure = all(is_number(each, step.place, is_strict=True) for each in operands)
            for factor in factors_of(operands[1]):
                if not any(map(step.is_hidden, names_in(factor))):
                    yield _Use(step, factor, is_sure)


def _is_guarded(origin: Origin, use: Step) -> bool:
    """A field has come all the way through `__init__`."""
    zero, is_field = Zero(origin), origin.scope is not use.place.scope
    return is_guarded(zero, use) or (is_field and is_guarded_by(zero, origin.scope))


def _unguarded(
    scopes: Sequence[Scope], entries: Entries, with_dimensions: bool
) -> dict[Origin, list[_Use]]:
    found: dict[Origin, list[_Use]] = {}
    for use in (each for scope in scopes for each in _uses_in(scope)):
        origins = [
            each
            for each in origins_of(use.factor, use.step.place)
            if (with_dimensions or not each.dimension) and entries.includes(each.scope)
        ]
        # One guard of a product serves all that went into it.
        for origin in sorted(origins, key=lambda each: each not in found):
            if not _is_guarded(origin, use.step):
                found.setdefault(origin, []).append(use)
                break
    return found


def _describe(origin: Origin) -> str:
    owner = class_of(origin.scope)
    function = owner.name if owner and origin.scope.name == "__init__" else origin.scope.name
    part = "a dimension of " if origin.dimension else ""
    return f"{part}the parameter '{origin.parameter}' of {function}"


def _propose(origin: Origin, uses: Sequence[_Use], source: Source, style: Style) -> Fix:
    factor, scope = uses[0].factor, uses[0].step.place.scope
    text = source.one_line(factor)
    own = [each for each in uses if each.step.place.scope is scope]
    failing = [e.step for e in own if e.is_sure and source.one_line(e.factor) == text]
    if not failing:
        return Fix(
            refusal="an operand may be a tensor or a NumPy float, which divides without raising"
        )
    is_simple = isinstance(factor, ast.Name) or field_of(factor) or measured_by(factor)
    calls = [each for each in walk(factor) if isinstance(each, ast.Call)]
    if not is_simple or set(text) & set("'\"{}\\:!") or any(each is not factor for each in calls):
        return Fix(refusal="the divisor cannot be read a second time")
    owner = class_of(scope)
    stores = stores_of(owner).get(field_of(factor), []) if owner and field_of(factor) else []
    if any(each.place.scope.name != "__init__" for each in stores):
        return Fix(refusal=f"a method may change {text} between a guard and the division")
    name = origin.parameter
    is_named = name in names_in(factor) or field_of(factor).lstrip("_") == name
    subject = text if measured_by(factor) else name if is_named else f"{text} (from {name})"
    shown = source.one_line(factor.value) if isinstance(factor, ast.Subscript) else text
    demand = f"{subject} must not be 0"
    guard = Guard(factor, f"{text} == 0", "ZeroDivisionError", demand, shown, _RISK)
    return propose_guard(guard, [each.step for each in own], failing, source, style)


def inspect(
    scope: Scope, entries: Entries, with_dimensions: bool, source: Source, style: Style
) -> Iterator[Unguarded]:
    """The methods of a class are judged together, since they share what `__init__` was given."""
    if isinstance(scope.node, ast.ClassDef):
        scopes = sorted(scope.inner, key=lambda each: each.name != "__init__")
    else:
        scopes = [scope] if isinstance(scope.node, FUNCTIONS) and not class_of(scope) else []
    for origin, uses in _unguarded(scopes, entries, with_dimensions).items():
        step, factor, _ = uses[0]
        text = source.one_line(factor)
        what = _describe(origin)
        subject = what if text == origin.parameter else f"{text}, which comes from {what}"
        fault = Fault(
            f"nothing excludes zero for the divisor, {subject}: "
            "the user gets a bare ZeroDivisionError",
            _propose(origin, uses, source, style),
            Level.WARNING,
        )
        value = f"{origin.parameter} {text if origin.dimension else ''}"
        yield Unguarded(factor, step.place, value, fault)
