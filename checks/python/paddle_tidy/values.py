"""The values that would tell a reader why a check failed."""

from __future__ import annotations

import ast
from typing import Iterator, NamedTuple

from .choices import Choice
from .condition import Comparison, Outcome, comparisons_of, is_isinstance
from .effects import CONVERSIONS, STRING_METHODS, is_description
from .purity import is_constant, is_pure, module_attributes
from .scopes import Scope, last_name

_MIRRORS: dict[type[ast.cmpop], type[ast.cmpop]] = {
    ast.Lt: ast.Gt,
    ast.Gt: ast.Lt,
    ast.LtE: ast.GtE,
    ast.GtE: ast.LtE,
}


class Value(NamedTuple):
    node: ast.expr
    # Its type is what was tested.
    by_type: bool = False


def _is_call_of(node: ast.expr, name: str) -> bool:
    return isinstance(node, ast.Call) and last_name(node.func) == name


def _is_flag(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and (node.value is None or isinstance(node.value, bool))


def _is_count(node: ast.expr) -> bool:
    if isinstance(node, ast.Call):
        return last_name(node.func) in ("len", "dim", "numel")
    return isinstance(node, ast.Attribute) and node.attr == "ndim"


def _finds_empty(test: Comparison) -> bool:
    if _is_count(test.right) and not _is_count(test.left):
        test = Comparison(test.right, _MIRRORS.get(test.relation, test.relation), test.left)
    bound = test.right.value if isinstance(test.right, ast.Constant) else None
    return _is_count(test.left) and (test.relation, bound) in ((ast.LtE, 0), (ast.Lt, 1))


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
    return [] if _finds_empty(test) or any(map(_is_flag, sides)) else sides


def _sums_up_a_shape(call: ast.Call, scope: Scope) -> bool:
    """The whole shape is as short as its `max`, and says more."""
    return last_name(call.func) in ("max", "min", "sum") and any(
        is_description(each, scope) for each in call.args
    )


def _leaves(node: ast.expr, scope: Scope) -> Iterator[ast.expr]:
    """`a` and `b` for `abs(a - b)`: they say more than the result."""
    if is_constant(node, scope):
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
        yield from _leaves(part, scope)


def values_of_subject(choice: Choice, subject: ast.expr, scope: Scope) -> list[Value]:
    """`subject` is that of the `match`, or its alias."""
    found = []
    for node, by_type in choice.unmatched(subject):
        whole = node.target if isinstance(node, ast.NamedExpr) else node
        parts = [whole] if by_type else _leaves(node, scope)
        found += [Value(each, by_type) for each in parts if not is_constant(each, scope)]
    return found


def values_of(atom: Outcome, scope: Scope) -> list[Value]:
    if isinstance(atom.node, ast.Call) and is_isinstance(atom.node, scope):
        tested = atom.node.args[0]
        tested = tested.target if isinstance(tested, ast.NamedExpr) else tested
        return [] if atom.truth or is_constant(tested, scope) else [Value(tested, by_type=True)]
    operands = [each for test in comparisons_of(atom) for each in _telling_operands(test, scope)]
    leaves = [leaf for operand in operands for leaf in _leaves(operand, scope)]
    # Where all seems constant, as in `len(sys.argv) == 3`, a module's attribute must vary.
    if operands and is_constant(atom.node, scope):
        leaves = [
            each for each in operands[:1] if module_attributes(each, scope) and is_pure(each, scope)
        ]
    return [Value(leaf) for leaf in leaves]
