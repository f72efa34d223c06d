"""The values that would tell a reader why a check failed."""

from __future__ import annotations

import ast
from typing import Iterator, NamedTuple, Sequence

from ..syntax.choices import Choice
from ..syntax.condition import Comparison, Outcome, comparisons_of, is_isinstance
from ..syntax.fingerprint import shape_of
from ..syntax.scopes import Place, Scope, is_bound, last_name, names_in
from .counts import integer_of
from .effects import CONVERSIONS, STRING_METHODS, is_description
from .forced import is_forced
from .purity import is_constant, is_pure, module_attributes


class Value(NamedTuple):
    node: ast.expr
    # Its type is what was tested.
    by_type: bool = False

    @property
    def key(self) -> tuple[str, bool]:
        return shape_of(self.node), self.by_type


def _is_call_of(node: ast.expr, name: str) -> bool:
    return isinstance(node, ast.Call) and last_name(node.func) == name


def _is_flag(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and (node.value is None or isinstance(node.value, bool))


def _telling_operands(test: Comparison, scope: Scope) -> list[ast.expr]:
    """Nothing where the failure itself tells the value, as in `assert x != 0`."""
    sides = [test.left, test.right]
    if test.relation in (ast.In, ast.NotIn):
        # A container can be huge, or a drained iterator.
        return [test.left]
    is_known = test.relation in (ast.Eq, ast.Is) and any(is_constant(each, scope) for each in sides)
    is_identity = test.relation in (ast.Is, ast.IsNot)
    # Such as a member of an enum, which leaves as many other values as `!=` does.
    is_member = any(
        isinstance(each, ast.Attribute) and each.attr.isupper() and is_constant(each, scope)
        for each in sides
    )
    if is_identity and not is_member and not any(_is_call_of(each, "type") for each in sides):
        return []
    if is_known and not any(isinstance(each, ast.BinOp) for each in sides):
        return []
    return [] if any(map(_is_flag, sides)) else sides


def _sums_up_a_shape(call: ast.Call, scope: Scope) -> bool:
    """The whole shape is as short as its `max`, and says more."""
    return last_name(call.func) in ("max", "min", "sum") and any(
        is_description(each, scope) for each in call.args
    )


def _leaves(node: ast.expr, scope: Scope, facts: Sequence[Comparison]) -> Iterator[ast.expr]:
    """`a` and `b` for `abs(a - b)`: they say more than the result."""
    # A known result of arithmetic leaves its operands open.
    is_known = not isinstance(node, ast.BinOp) and is_forced(node, facts, scope)
    if is_known or is_constant(node, scope):
        return
    if isinstance(node, ast.BinOp):
        parts = [node.left, node.right]
    elif isinstance(node, ast.UnaryOp):
        parts = [node.operand]
    elif isinstance(node, (ast.Tuple, ast.List, ast.Set)):
        parts = [each.value if isinstance(each, ast.Starred) else each for each in node.elts]
    elif isinstance(node, ast.NamedExpr):
        parts = [node.target]
    elif isinstance(node, ast.Call) and last_name(node.func) in STRING_METHODS:
        parts = [getattr(node.func, "value", node.func)]
    elif (
        isinstance(node, ast.Call)
        and scope.is_builtin(node.func, *CONVERSIONS)
        and (_sums_up_a_shape(node, scope) or not is_pure(node, scope))
    ):
        parts = node.args
    else:
        yield node
        return
    for part in parts:
        yield from _leaves(part, scope, facts)


def values_of_subject(choice: Choice, subject: ast.expr, scope: Scope) -> list[Value]:
    """`subject` is that of the `match`, or its alias."""
    found = []
    for node, by_type in choice.unmatched(subject):
        whole = node.target if isinstance(node, ast.NamedExpr) else node
        parts = [whole] if by_type else _leaves(node, scope, ())
        found += [Value(each, by_type) for each in parts if not is_constant(each, scope)]
    return found


def _behind_remainder(node: ast.expr, place: Place) -> list[ast.expr]:
    """`total` and `parts` for a local `rest = total % parts`, and `rest` only if one is missing."""
    scope = place.scope
    origin = scope.resolved(node)
    is_remainder = isinstance(origin, ast.BinOp) and isinstance(origin.op, ast.Mod)
    if origin is node or not is_remainder or scope.owner_of(last_name(node)) is not scope:
        return [node]
    made = scope.bindings[last_name(node)][0].place
    kept = {
        name
        for name in names_in(origin) - scope.shared_within
        if scope.owner_of(name) is scope
        and is_bound(name, place)
        and all(each.place.number < made.number for each in scope.bindings.get(name, []))
    }
    leaves = list(_leaves(origin, scope, ()))
    names = [each for each in leaves if isinstance(each, ast.Name) and each.id in kept]
    if not names or not made.always_precedes(place):
        return [node]
    return leaves if names == leaves else [node, *names]


def _compared(test: Comparison, place: Place, known: Sequence[Comparison]) -> Iterator[ast.expr]:
    scope, facts = place.scope, [*known, test]
    is_with_zero = 0 in (integer_of(test.left), integer_of(test.right))
    for operand in _telling_operands(test, scope):
        for each in _behind_remainder(operand, place) if is_with_zero else [operand]:
            yield from _leaves(each, scope, facts)


def values_of(atom: Outcome, place: Place, known: Sequence[Comparison]) -> list[Value]:
    """`known` is what holds whichever part of the check has failed."""
    scope = place.scope
    if isinstance(atom.node, ast.Call) and is_isinstance(atom.node, scope):
        tested = atom.node.args[0]
        tested = tested.target if isinstance(tested, ast.NamedExpr) else tested
        identities = [each for each in known if each.relation is ast.Is]
        is_known = is_constant(tested, scope) or is_forced(tested, identities, scope)
        return [] if atom.truth or is_known else [Value(tested, by_type=True)]
    tests = list(comparisons_of(atom))
    if not is_constant(atom.node, scope):
        return [Value(leaf) for test in tests for leaf in _compared(test, place, known)]
    # Where all seems constant, as in `len(sys.argv) == 3`, a module's attribute must vary.
    operands = [each for test in tests for each in _telling_operands(test, scope)]
    return [
        Value(each)
        for each in operands[:1]
        if module_attributes(each, scope)
        and is_pure(each, scope)
        and not is_forced(each, [*known, tests[0]], scope)
    ]
