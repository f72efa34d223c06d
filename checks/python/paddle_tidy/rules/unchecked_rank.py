"""paddle-unchecked-rank: the rank of a user's argument is tested before a dimension is read."""

from __future__ import annotations

import ast
from typing import Iterator

from ..facts.entries import Entries
from ..facts.guards import BOTH_WAYS, Argument, Ways, is_guarded
from ..facts.origins import is_argument, is_blind, shaped_by
from ..findings import Fault, Level
from ..syntax.order import Step, index_of, literal_of, steps_of
from ..syntax.scopes import Place, Scope, names_in
from ..syntax.source import Source
from ..writing.guard import Guard, Unguarded, propose_guard
from ..writing.style import Style

NAME = "paddle-unchecked-rank"
_BLIND_MEMBERS = ("dtype", "name", "place", "stop_gradient", "type", "block")
_RISK = "it is a new check, and takes the shape for a list or a tuple"


def _rank_for(node: ast.AST) -> int:
    """The least with which `x.shape[k]` works, or 0 for any other expression."""
    index = literal_of(index_of(node)) if isinstance(node, ast.Subscript) else None
    return 0 if index is None else int(max(index + 1, -index))


def _may_test_rank(read: Step) -> bool:
    """Anything may that is not known to be blind to it: a helper, a method, another name."""
    outer = read.around[0]
    if read.is_in_message:
        return False
    if shaped_by(outer):
        around = read.around[1]
        return not isinstance(around, ast.Subscript) or isinstance(index_of(around), ast.Slice)
    if isinstance(outer, ast.Attribute):
        return outer.attr not in _BLIND_MEMBERS
    if isinstance(outer, ast.Compare):
        return not isinstance(outer.ops[0], (ast.Is, ast.IsNot))
    return not (isinstance(outer, ast.Call) and is_blind(outer))


class _LowRank(Argument):
    def __init__(self, name: str) -> None:
        self._name = name

    def is_held_by(self, node: ast.expr, place: Place) -> bool:
        return isinstance(node, ast.Name) and node.id == self._name

    def judge(self, atom: ast.expr, place: Place) -> Ways:
        """A test that looks at the rank has stopped it already, as a step."""
        return BOTH_WAYS

    def is_stopped_by(self, step: Step) -> bool:
        return getattr(step.node, "id", "") == self._name and _may_test_rank(step)


def _unguarded_uses(scope: Scope) -> dict[str, list[Step]]:
    found: dict[str, list[Step]] = {}
    enclosed = {name for each in scope.inner for name in names_in(each.node)}
    for step in steps_of(scope):
        node = step.node
        if not isinstance(node, ast.Subscript) or not _rank_for(node):
            continue
        name = getattr(shaped_by(node.value), "id", "")
        if not is_argument(name, scope) or name in enclosed or step.is_hidden(name):
            continue
        if step.is_in_message or step.is_caught("IndexError", "LookupError"):
            continue
        if not is_guarded(_LowRank(name), step):
            found.setdefault(name, []).append(step)
    return found


def inspect(scope: Scope, entries: Entries, source: Source, style: Style) -> Iterator[Unguarded]:
    reads = (node for _, node in scope.nodes if shaped_by(node))
    if not scope.parameters or not any(reads) or not entries.includes(scope):
        return
    for name, uses in _unguarded_uses(scope).items():
        first = uses[0].node
        assert isinstance(first, ast.Subscript)
        rank = max(_rank_for(each.node) for each in uses)
        dimensions = f"{rank} dimension{'s' * (rank > 1)}"
        guard = Guard(
            first.value,
            f"len({name}.shape) < {rank}",
            "IndexError",
            f"{name} must have at least {dimensions}",
            f"{name}.shape",
            _RISK,
        )
        deepest = [each for each in uses if _rank_for(each.node) == rank]
        fault = Fault(
            f"nothing tests the rank of the parameter '{name}' of {scope.name}: "
            f"with fewer than {dimensions}, the user gets a bare IndexError",
            propose_guard(guard, uses, deepest, source, style),
            Level.WARNING,
        )
        yield Unguarded(first, uses[0].place, name, fault)
