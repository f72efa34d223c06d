"""Whether a value is guarded: the one question that every check of a missing guard asks.

A suspect is a value that would do harm, such as a divisor of 0. It is guarded at a use if no path
from the function's start brings it there.
"""

from __future__ import annotations

import ast
from abc import ABC, abstractmethod
from functools import partial
from itertools import takewhile
from operator import is_not
from typing import FrozenSet, Iterator, Sequence, cast

from ..syntax.condition import Outcome, atoms_of, known_at
from ..syntax.order import Step, steps_by_statement
from ..syntax.scopes import Place, Scope, last_name, names_in

# The ways on from a test that are open to a suspect.
Ways = FrozenSet[bool]
BOTH_WAYS: Ways = frozenset((True, False))
NO_WAY: Ways = frozenset()


def only(truth: bool) -> Ways:
    return frozenset((truth,))


class Suspect(ABC):
    @abstractmethod
    def ways_from(self, atom: ast.expr, place: Place) -> Ways:
        """For a test without `and`, `or` or `not`. `NO_WAY` says that it may be a guard."""

    @abstractmethod
    def is_stopped_by(self, step: Step) -> bool:
        """Whether the step rejects the value or replaces it."""

    def ways_through(self, test: ast.expr, place: Place) -> Ways:
        node, truth = Outcome(test, True).without_not()
        if not truth:
            return frozenset(not each for each in self.ways_through(node, place))
        if not isinstance(node, ast.BoolOp):
            return self.ways_from(node, place)
        goes_on = only(isinstance(node.op, ast.And))
        found = NO_WAY
        for part in node.values:
            ways = self.ways_through(part, place)
            found |= ways - goes_on
            if not ways & goes_on:
                return found
        return found | goes_on


class Argument(Suspect):
    """A caller's argument, of which only the harmful trait is known. Doubt counts as a guard."""

    @abstractmethod
    def is_held_by(self, node: ast.expr, place: Place) -> bool:
        """Whether `node` is the argument, under any name."""

    @abstractmethod
    def judge(self, atom: ast.expr, place: Place) -> Ways:
        """Like `ways_from`, for anything but a comparison by `is`."""

    def ways_from(self, atom: ast.expr, place: Place) -> Ways:
        if isinstance(atom, ast.Compare) and isinstance(atom.ops[0], (ast.Is, ast.IsNot)):
            is_none = getattr(atom.comparators[0], "value", atom) is None
            is_known = is_none and self.is_held_by(atom.left, place)
            return only(isinstance(atom.ops[0], ast.IsNot)) if is_known else BOTH_WAYS
        return self.judge(atom, place)

    def decides_a_value(self, step: Step) -> bool:
        """As in `n or 1` and `is_valid = n > 0`, where no branch shows what comes of the test."""
        node = step.node
        is_branch = getattr(step.place.statement, "test", None) in (node, *step.around)
        if isinstance(node, ast.IfExp):
            node = node.test
        elif is_branch or not isinstance(node, (ast.BoolOp, ast.Compare)):
            return False
        atoms = (each.node for each in atoms_of(Outcome(node, True)))
        return any(self.judge(each, step.place) != BOTH_WAYS for each in atoms)


class _Paths:
    """Follows a suspect through a function. Nothing revives it, so a loop is run once."""

    def __init__(self, suspect: Suspect, scope: Scope, goal: Step | None) -> None:
        self._suspect = suspect
        self._steps = steps_by_statement(scope)
        self._goal = goal.place if goal else None
        self._around_goal = [*known_at(goal.place), *_tests_around(goal)] if goal else []
        self._leaves_loop = False
        self.meets_goal = False
        self.returns = False
        if self._passes_all(getattr(scope.node, "body", ())):
            self.returns = True

    def _passes_all(self, block: Sequence[ast.stmt]) -> bool:
        return all(self._passes(each) for each in block)

    def _ways(self, test: ast.expr, place: Place) -> Ways:
        """A test that is repeated around the goal comes out the same both times."""
        ways = self._suspect.ways_through(test, place)
        for later, truth in self._around_goal:
            if type(later) is type(test) and ast.dump(later) == ast.dump(test):
                bindings = (
                    e for name in names_in(test) for e in place.scope.bindings.get(name, ())
                )
                if all(each.place.number < place.number for each in bindings):
                    ways &= only(truth)
        return ways

    def _passes_loop(self, loop: ast.For | ast.AsyncFor | ast.While, place: Place) -> bool:
        ways = self._ways(loop.test if isinstance(loop, ast.While) else loop.iter, place)
        outer, self._leaves_loop = self._leaves_loop, False
        ends = True in ways and self._passes_all(loop.body)
        is_left, self._leaves_loop = self._leaves_loop, outer
        # A loop that checks each item is taken to have one.
        is_skipped = False in ways and (True not in ways or not isinstance(self._suspect, Argument))
        return ((ends or is_left or is_skipped) and self._passes_all(loop.orelse)) or is_left

    def _passes_try(self, statement: ast.Try) -> bool:
        ends = [self._passes_all([*statement.body, *statement.orelse])]
        ends += [self._passes_all(each.body) for each in statement.handlers]
        return self._passes_all(statement.finalbody) and any(ends)

    def _passes(self, statement: ast.stmt) -> bool:
        """Whether the suspect may come to the next statement."""
        steps = self._steps[statement]
        place = steps[0].place
        self.meets_goal |= place is self._goal
        if any(map(self._suspect.is_stopped_by, steps)):
            return False
        if isinstance(statement, ast.Assert):
            return True in self._suspect.ways_through(statement.test, place)
        if isinstance(statement, ast.If):
            arms = {True: statement.body, False: statement.orelse}
            ends = [self._passes_all(arms[way]) for way in self._ways(statement.test, place)]
            return any(ends)
        if isinstance(statement, (ast.For, ast.AsyncFor, ast.While)):
            return self._passes_loop(statement, place)
        if isinstance(statement, (ast.With, ast.AsyncWith)):
            managers = (getattr(each.context_expr, "func", each) for each in statement.items)
            return self._passes_all(statement.body) or "suppress" in map(last_name, managers)
        if hasattr(statement, "handlers"):
            return self._passes_try(cast(ast.Try, statement))
        for case in getattr(statement, "cases", ()):
            self._passes_all(case.body)
        self.returns |= isinstance(statement, ast.Return)
        self._leaves_loop |= isinstance(statement, (ast.Break, ast.Continue))
        return not isinstance(statement, (ast.Return, ast.Raise, ast.Break, ast.Continue))


def _tests_around(use: Step) -> Iterator[Outcome]:
    """What must come out how, within its statement, for `use` to run."""
    for inner, outer in zip((use.node, *use.around), use.around):
        if isinstance(outer, ast.BoolOp):
            earlier = takewhile(partial(is_not, inner), outer.values)
            yield from (Outcome(each, isinstance(outer.op, ast.And)) for each in earlier)
        elif isinstance(outer, ast.IfExp) and inner is not outer.test:
            yield Outcome(outer.test, inner is outer.body)
        elif not isinstance(inner, ast.comprehension):
            for loop in getattr(outer, "generators", ()):
                yield from (Outcome(each, True) for each in (loop.iter, *loop.ifs))


def is_guarded(suspect: Suspect, use: Step) -> bool:
    place = use.place
    earlier = steps_by_statement(place.scope)[place.statement]
    return (
        any(truth not in suspect.ways_through(test, place) for test, truth in _tests_around(use))
        or any(suspect.is_stopped_by(each) for each in earlier if each.number < use.number)
        or not _Paths(suspect, place.scope, use).meets_goal
    )


def is_guarded_by(suspect: Suspect, function: Scope) -> bool:
    """Whether no path brings it to a return of `function`."""
    return not _Paths(suspect, function, None).returns
