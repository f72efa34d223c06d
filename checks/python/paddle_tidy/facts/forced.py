"""Which values can only be one thing when a check fails, so that printing them says nothing."""

from __future__ import annotations

import ast
import math
from itertools import islice
from typing import Iterable, Iterator, Sequence

from ..syntax.choices import choice_of
from ..syntax.condition import MIRRORS, Comparison, Outcome, certain_atoms_of, comparisons_of
from ..syntax.fingerprint import shape_of
from ..syntax.nodes import walk
from ..syntax.scopes import Place, Scope, names_in
from ..syntax.sites import Site
from .counts import integer_of, least_of
from .purity import is_constant

_EXITS = (ast.Return, ast.Raise, ast.Continue, ast.Break)
# Keeps the work for a long function linear.
_MOST_STATEMENTS_BACK = 8
_MOST_BRANCHES_OUT = 12


def _guard_of(statement: ast.stmt) -> Outcome | None:
    """What holds for the code that gets past it."""
    if isinstance(statement, ast.Assert):
        return Outcome(statement.test, True)
    if isinstance(statement, ast.If) and not statement.orelse:
        return Outcome(statement.test, False) if isinstance(statement.body[-1], _EXITS) else None
    return None


def _steps_back(place: Place) -> Iterator[Outcome | ast.AST]:
    """The tests that were passed on the way to it and the code between them, latest first."""
    for inner in islice(place.chain(), _MOST_BRANCHES_OUT):
        for statement in inner.block[max(inner.index - _MOST_STATEMENTS_BACK, 0) : inner.index][
            ::-1
        ]:
            yield _guard_of(statement) or statement
        outer = inner.parent.statement if inner.parent else None
        if inner.index > _MOST_STATEMENTS_BACK or not isinstance(outer, ast.If):
            return
        yield Outcome(outer.test, inner.block is outer.body)


def _may_write(test: ast.expr, scope: Scope) -> bool:
    return any(
        isinstance(each, ast.NamedExpr)
        or (isinstance(each, ast.Call) and not scope.is_builtin(each.func, "isinstance", "len"))
        for each in walk(test)
    )


def _still_true_at(place: Place) -> Iterator[Outcome]:
    """The earlier tests whose variables no code has named since."""
    scope = place.scope
    touched: set[str] = set()
    for step in _steps_back(place):
        node = step.node if isinstance(step, Outcome) else step
        if not isinstance(step, Outcome) or _may_write(step.node, scope):
            touched.update(filter(scope.is_variable, names_in(node)))
        else:
            yield from (a for a in certain_atoms_of(step) if touched.isdisjoint(names_in(a.node)))


def _facts_of(atom: Outcome) -> Iterator[Comparison]:
    node = atom.node
    if not isinstance(node, ast.Compare):
        length = ast.Call(ast.Name("len"), [node], [])
        yield Comparison(length, ast.NotEq if atom.truth else ast.Eq, ast.Constant(0))
        yield Comparison(node, ast.NotEq if atom.truth else ast.Eq, ast.Constant(0))
    # Any one link makes a chain false.
    elif atom.truth or len(node.ops) == 1:
        yield from comparisons_of(atom)


def facts_at(site: Site, failure: Sequence[Outcome]) -> list[Comparison]:
    """What is sure to hold when the check fails."""
    atoms = [atom for outcome in failure for atom in certain_atoms_of(outcome)]
    facts = [fact for atom in (*atoms, *_still_true_at(site.place)) for fact in _facts_of(atom)]
    choice = choice_of(site)
    if choice and type(choice.pattern).__name__ == "MatchValue":
        facts.append(Comparison(choice.subject, ast.Eq, choice.pattern.value))
    return facts


def _solved(fact: Comparison, scope: Scope) -> Iterator[Comparison]:
    """The fact, and what follows for the terms of its left side: `n < 1` from `n - 1 < 0`."""
    left, relation, right = fact
    yield fact
    if isinstance(left, ast.NamedExpr):
        yield Comparison(left.target, relation, right)
    bound = integer_of(right)
    if bound is None or not isinstance(left, ast.BinOp):
        return
    terms = [(left.left, left.right), (left.right, left.left)]
    for term, other in terms if isinstance(left.op, ast.Add) else ():
        least = least_of(other, scope)
        if least is None:
            continue
        rest = ast.Constant(bound - least)
        if integer_of(other) is not None or relation in (ast.Lt, ast.LtE):
            yield from _solved(Comparison(term, relation, rest), scope)
        elif relation is ast.Eq:
            yield from _solved(Comparison(term, ast.LtE, rest), scope)
    step = integer_of(left.right)
    if step is not None and isinstance(left.op, ast.Sub):
        yield from _solved(Comparison(left.left, relation, ast.Constant(bound + step)), scope)


def _about(node: ast.expr, facts: Iterable[Comparison], scope: Scope) -> Iterator[Comparison]:
    """With `node` on the left."""
    shape = shape_of(node)
    for fact in facts:
        left, relation, right = fact
        is_membership = relation in (ast.In, ast.NotIn)
        mirrored = Comparison(right, MIRRORS.get(relation, relation), left)
        for side in [fact] if is_membership else [fact, mirrored]:
            yield from (each for each in _solved(side, scope) if shape_of(each.left) == shape)


def _names_one_value(fact: Comparison, scope: Scope) -> bool:
    choices = getattr(fact.right, "elts", [])
    if fact.relation is ast.In and len(choices) == 1 and not isinstance(choices[0], ast.Starred):
        return is_constant(choices[0], scope)
    return fact.relation in (ast.Eq, ast.Is) and is_constant(fact.right, scope)


def _leaves_one_integer(least: int, facts: Sequence[Comparison]) -> bool:
    most = math.inf
    excluded: set[int | None] = set()
    for _, relation, right in facts:
        bound = integer_of(right)
        if relation is ast.NotIn:
            excluded.update(map(integer_of, getattr(right, "elts", [])))
        elif relation is ast.NotEq:
            excluded.add(bound)
        elif bound is not None and relation in (ast.Gt, ast.GtE):
            least = max(least, bound + (relation is ast.Gt))
        elif bound is not None and relation in (ast.Lt, ast.LtE):
            most = min(most, bound - (relation is ast.Lt))
    gaps = sum(each is not None and least <= each <= most for each in excluded)
    return most == least + gaps


def is_forced(node: ast.expr, facts: Iterable[Comparison], scope: Scope) -> bool:
    own = list(_about(node, facts, scope))
    if any(_names_one_value(each, scope) for each in own):
        return True
    least = least_of(node, scope) if own else None
    return least is not None and _leaves_one_integer(least, own)
