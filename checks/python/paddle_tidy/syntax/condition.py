"""What a failed check has tested, and what it is sure to have evaluated."""

from __future__ import annotations

import ast
import operator
from typing import Any, Callable, Iterator, NamedTuple

from .choices import choice_of
from .nodes import walk
from .scopes import Place, Scope
from .sites import Kind, Site
from .source import Source

_OPPOSITES: dict[type[ast.cmpop], type[ast.cmpop]] = {
    ast.Eq: ast.NotEq,
    ast.Lt: ast.GtE,
    ast.Gt: ast.LtE,
    ast.Is: ast.IsNot,
    ast.In: ast.NotIn,
}
OPPOSITES = {**_OPPOSITES, **{right: left for left, right in _OPPOSITES.items()}}
MIRRORS: dict[type[ast.cmpop], type[ast.cmpop]] = {
    ast.Lt: ast.Gt,
    ast.Gt: ast.Lt,
    ast.LtE: ast.GtE,
    ast.GtE: ast.LtE,
}
RELATIONS: dict[type[ast.cmpop], Callable[[Any, Any], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Is: operator.is_,
    ast.IsNot: operator.is_not,
    ast.In: lambda item, whole: item in whole,
    ast.NotIn: lambda item, whole: item not in whole,
}


class Outcome(NamedTuple):
    """An expression, with the truth that it has when it makes the check fail."""

    node: ast.expr
    truth: bool

    def without_not(self) -> Outcome:
        if isinstance(self.node, ast.UnaryOp) and isinstance(self.node.op, ast.Not):
            return Outcome(self.node.operand, not self.truth).without_not()
        return self

    @property
    def settles_all_parts(self) -> bool:
        """For `and` and `or`: whether every part has this truth, and so was evaluated."""
        return isinstance(getattr(self.node, "op", None), ast.And) == self.truth


class Comparison(NamedTuple):
    """As it stands when the check fails: `assert a < b` gives `a >= b`."""

    left: ast.expr
    relation: type[ast.cmpop]
    right: ast.expr


def is_isinstance(node: ast.expr, scope: Scope) -> bool:
    return (
        isinstance(node, ast.Call)
        and len(node.args) == 2
        and scope.is_builtin(node.func, "isinstance")
    )


def atoms_of(outcome: Outcome) -> Iterator[Outcome]:
    node, truth = outcome.without_not()
    if isinstance(node, ast.BoolOp):
        for part in node.values:
            yield from atoms_of(Outcome(part, truth))
    else:
        yield Outcome(node, truth)


def comparisons_of(atom: Outcome) -> Iterator[Comparison]:
    node = atom.node
    if isinstance(node, ast.Compare):
        for left, sign, right in zip([node.left, *node.comparators], node.ops, node.comparators):
            yield Comparison(left, type(sign) if atom.truth else OPPOSITES[type(sign)], right)


def evaluated(node: ast.AST, truth: bool | None = None) -> Iterator[ast.AST]:
    """The parts of `node` that no short circuit skips, given that it came out as `truth`."""
    yield node
    children = list(ast.iter_child_nodes(node))
    inner = None
    if isinstance(node, ast.BoolOp):
        is_whole = truth is not None and Outcome(node, truth).settles_all_parts
        children, inner = (list(node.values), truth) if is_whole else ([node.values[0]], None)
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not) and truth is not None:
        inner = not truth
    elif isinstance(node, ast.Compare) and not truth:
        children = [node.left, node.comparators[0]]
    elif isinstance(node, ast.IfExp):
        children = [node.test]
    elif isinstance(node, ast.Lambda) or hasattr(node, "generators"):
        children = []
    for child in children:
        yield from evaluated(child, inner)


def certain_atoms_of(outcome: Outcome) -> Iterator[Outcome]:
    """Those that are sure to have their truth."""
    return (each for each in certain_parts_of(outcome) if not isinstance(each.node, ast.BoolOp))


def possible_causes_of(outcome: Outcome) -> Iterator[ast.expr]:
    """The parts of `a and b`, any one of which may be the one that made the check fail."""
    outcome = outcome.without_not()
    if isinstance(outcome.node, ast.BoolOp) and not outcome.settles_all_parts:
        for part in outcome.node.values:
            yield from possible_causes_of(Outcome(part, outcome.truth))
    else:
        yield outcome.node


def known_at(place: Place) -> Iterator[Outcome]:
    """What the `if` statements around it have found."""
    for inner in place.chain():
        outer = inner.parent.statement if inner.parent else None
        if isinstance(outer, ast.If):
            yield Outcome(outer.test, inner.block is outer.body)


def _is_elif(place: Place) -> bool:
    outer = place.parent.statement if place.parent else None
    return (
        isinstance(outer, ast.If)
        and place.block is outer.orelse
        and place.statement.col_offset == outer.col_offset
    )


def failure_of(site: Site) -> list[Outcome]:
    """The conditions that led to the error: one, or all those before an `else`."""
    statement = site.place.statement
    if site.kind is Kind.ASSERT and isinstance(statement, ast.Assert) and not site.always_fails:
        return [Outcome(statement.test, False)]
    choice = choice_of(site)
    if choice:
        return [Outcome(choice.guard, True)] if choice.guard else []
    branch = site.place.parent
    if not site.always_fails or not branch or not isinstance(branch.statement, ast.If):
        return []
    if site.place.block is branch.statement.body:
        return [Outcome(branch.statement.test, True)]
    outcomes = []
    for each in branch.chain():
        if isinstance(each.statement, ast.If):
            outcomes.append(Outcome(each.statement.test, False))
        if not _is_elif(each):
            break
    return outcomes[::-1]


def earlier_tests_of(site: Site) -> Iterator[ast.expr]:
    """Those of the branches before the `elif` that raises."""
    place = site.place.parent if site.always_fails else None
    while place and _is_elif(place):
        place = place.parent
        if place and isinstance(place.statement, ast.If):
            yield place.statement.test


def certain_parts_of(outcome: Outcome) -> Iterator[Outcome]:
    """The largest parts that are sure to have their truth, and have no such part themselves."""
    outcome = outcome.without_not()
    if isinstance(outcome.node, ast.BoolOp) and outcome.settles_all_parts:
        for part in outcome.node.values:
            yield from certain_parts_of(Outcome(part, outcome.truth))
    else:
        yield outcome


def text_of_tests(site: Site, source: Source) -> str:
    """What a message may quote. The `{}` of `assert table == {}` is no placeholder there."""
    tests = [test for test, _ in failure_of(site)]
    constants = (node for test in tests for node in walk(test) if isinstance(node, ast.Constant))
    strings = [node.value for node in constants if isinstance(node.value, str)]
    return "\n".join([*map(source.one_line, tests), *strings])
