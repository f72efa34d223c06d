"""Whether anything on the way to a division may keep a zero from it."""

from __future__ import annotations

import ast
import operator
from typing import Callable, Iterator, Sequence

from ..syntax.condition import Outcome, atoms_of, comparisons_of
from ..syntax.order import Step, literal_of, steps_of
from ..syntax.scopes import Place, Scope, last_name
from .origins import KEEP_ZERO, Origin, class_of, field_of, is_blind, origins_of

_RELATIONS: dict[type[ast.cmpop], Callable[[float, float], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_LEAVES = (ast.Raise, ast.Return, ast.Continue, ast.Break, ast.Assert)
_ARITHMETIC = (*KEEP_ZERO, "divmod", "len", "numel", "pow", "max", "min")
_DIVISIONS = (ast.Div, ast.FloorDiv, ast.Mod)


class _Zero:
    """What the code does when one argument, or a dimension of it, is zero."""

    def __init__(self, origin: Origin, use: Step) -> None:
        self._origin = origin
        self._use = use

    def _is(self, node: ast.expr, place: Place) -> bool:
        # An empty value is false, and one of its dimensions may be tested for another.
        return any(each[:2] == self._origin[:2] for each in origins_of(node, place))

    def _is_in(self, node: ast.AST, place: Place) -> bool:
        """Other than as a divisor, which has failed by the time it is tested."""
        if isinstance(node, ast.expr) and self._is(node, place):
            return True
        if isinstance(node, ast.BinOp) and isinstance(node.op, _DIVISIONS):
            return self._is_in(node.left, place)
        if isinstance(node, ast.Call) and is_blind(node):
            return False
        if isinstance(node, ast.Attribute) and node.attr in ("dtype", "ndim"):
            return False
        return any(self._is_in(each, place) for each in ast.iter_child_nodes(node))

    def _truths(self, test: ast.expr, place: Place) -> Iterator[bool | None]:
        """What each part that looks at the zero says for `test`. None is unknown."""
        for atom in atoms_of(Outcome(test, True)):
            if self._is(atom.node, place):
                yield not atom.truth
            elif not isinstance(atom.node, ast.Compare) and self._is_in(atom.node, place):
                yield None
            for left, sign, right in comparisons_of(atom):
                if sign in (ast.Is, ast.IsNot):
                    continue
                sides = (left, right)
                if any(self._is_in(each, place) for each in sides):
                    a, b = (0 if self._is(each, place) else literal_of(each) for each in sides)
                    relation = _RELATIONS.get(sign)
                    yield None if a is None or b is None or not relation else relation(a, b)

    def _holds_use(self, arm: Sequence[ast.AST]) -> bool:
        use = self._use
        path = [use.node, *use.around, *(each.statement for each in use.place.chain())]
        return any(each in path for each in arm)

    def _diverts(self, arm: Sequence[ast.AST], place: Place) -> bool:
        """Whether it may leave, or give the value another."""
        for node in (each for part in arm for each in ast.walk(part)):
            is_stored = isinstance(getattr(node, "ctx", None), ast.Store)
            if isinstance(node, _LEAVES) or (is_stored and self._is_in(node, place)):
                return True
        return False

    def _branches(
        self, test: ast.expr, body: Sequence[ast.AST], orelse: Sequence[ast.AST], place: Place
    ) -> bool:
        for truth in self._truths(test, place):
            for outcome in (True, False) if truth is None else (truth,):
                taken, other = (body, orelse) if outcome else (orelse, body)
                if self._holds_use(other):
                    return True
                if not self._holds_use(taken) and self._diverts(taken, place):
                    return True
        return False

    def is_stopped_by(self, step: Step) -> bool:
        node, place = step.node, step.place
        if isinstance(node, ast.Assert):
            return any(not truth for truth in self._truths(node.test, place))
        if isinstance(node, (ast.If, ast.While)):
            return self._branches(node.test, node.body, node.orelse, place)
        if isinstance(node, ast.For):
            # A loop over nothing does not run.
            return self._holds_use(node.body) and self._is_in(node.iter, place)
        if isinstance(node, ast.comprehension):
            return any(self._is_in(each, place) for each in (node.iter, *node.ifs))
        if isinstance(node, ast.IfExp):
            return any(True for _ in self._truths(node.test, place))
        if isinstance(node, ast.BoolOp) and not isinstance(place.statement, (ast.If, ast.Assert)):
            return any(True for _ in self._truths(node, place))
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Compare):
            return any(True for _ in self._truths(node.value, place))
        if isinstance(node, ast.Call) and not step.is_in_message and not is_blind(node):
            given = [*node.args, *(each.value for each in node.keywords)]
            # A method of the value may fill it.
            given += [node.func.value] if isinstance(node.func, ast.Attribute) else []
            parts = (part for each in given for part in getattr(each, "elts", [each]))
            is_helper = last_name(node.func) not in (*_ARITHMETIC, "range")
            return is_helper and any(self._is_handed(each, place) for each in parts)
        return False

    def _is_handed(self, node: ast.expr, place: Place) -> bool:
        whole = self._origin._replace(dimension="")
        return any(each in (self._origin, whole) for each in origins_of(node, place))

    def is_skipped_in_statement(self) -> bool:
        """By an `and`, an `or` or a conditional expression around the use."""
        use = self._use
        for inner, outer in zip((use.node, *use.around), use.around):
            tests: list[ast.expr] = []
            if isinstance(outer, ast.BoolOp):
                tests = outer.values[: [each is inner for each in outer.values].index(True)]
            elif isinstance(outer, ast.IfExp) and inner is not outer.test:
                tests = [outer.test]
            if any(True for test in tests for _ in self._truths(test, use.place)):
                return True
        return False


def _with_own_calls(steps: Sequence[Step], scope: Scope) -> Iterator[Step]:
    """With those of the methods that they call on `self`, which see the fields."""
    yield from steps
    owner = class_of(scope)
    called = {field_of(each.node.func) for each in steps if isinstance(each.node, ast.Call)}
    for method in owner.inner if owner else ():
        if method.name in called and method is not scope:
            yield from steps_of(method)


def may_be_guarded(origin: Origin, use: Step) -> bool:
    scope = use.place.scope
    zero = _Zero(origin, use)
    ways = [([each for each in steps_of(scope)[: use.number] if each.leads_to(use)], scope)]
    if origin.scope is not scope:
        ways.append((steps_of(origin.scope), origin.scope))
    return zero.is_skipped_in_statement() or any(
        zero.is_stopped_by(each) for way in ways for each in _with_own_calls(*way)
    )
