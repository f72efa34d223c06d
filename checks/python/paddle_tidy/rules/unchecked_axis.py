"""paddle-unchecked-axis: a user's axis has both bounds tested before it picks a dimension."""

from __future__ import annotations

import ast
from typing import Iterator

from ..facts.entries import Entries
from ..facts.guards import BOTH_WAYS, NO_WAY, Argument, Ways, is_guarded, only
from ..facts.origins import is_argument, is_blind, live_bindings, shaped_by
from ..findings import Fault, Level
from ..syntax.order import Step, index_of, steps_of
from ..syntax.scopes import Place, Scope, names_in
from ..syntax.source import Source
from ..writing.guard import Guard, Unguarded, propose_guard
from ..writing.style import Style

NAME = "paddle-unchecked-axis"
_RISK = "it is a new check, and takes the axis for an integer"
# Whether each comparison holds when its left side is far above its right.
_WHEN_ABOVE: dict[type[ast.cmpop], bool] = {
    ast.Gt: True,
    ast.GtE: True,
    ast.Lt: False,
    ast.LtE: False,
}


class _FarAxis(Argument):
    """An axis that is beyond any rank, on one side."""

    def __init__(self, name: str, is_high: bool) -> None:
        self._name = name
        self._is_high = is_high

    def is_held_by(self, node: ast.expr, place: Place) -> bool:
        return isinstance(node, ast.Name) and node.id == self._name

    def judge(self, atom: ast.expr, place: Place) -> Ways:
        if self._name not in names_in(atom) or (isinstance(atom, ast.Call) and is_blind(atom)):
            return BOTH_WAYS
        if not isinstance(atom, ast.Compare):
            return NO_WAY
        holds = []
        for left, test, right in zip((atom.left, *atom.comparators), atom.ops, atom.comparators):
            is_left = self.is_held_by(left, place)
            if type(test) not in _WHEN_ABOVE or is_left == self.is_held_by(right, place):
                return NO_WAY
            holds.append(_WHEN_ABOVE[type(test)] == (is_left == self._is_high))
        return only(all(holds))

    def is_stopped_by(self, step: Step) -> bool:
        """A new value, a helper or another name may bound it."""
        if getattr(step.node, "id", "") != self._name or step.is_in_message:
            return False
        outer = step.around[0] if step.around else None
        if any(isinstance(e, ast.Subscript) and index_of(e) is step.node for e in step.around):
            return False
        if isinstance(outer, ast.Compare):
            return self.decides_a_value(step._replace(node=outer, around=step.around[1:]))
        return not (isinstance(outer, ast.Call) and is_blind(outer))


def _shape_in(node: ast.expr, place: Place) -> str:
    """The code of `x.shape`, or of a local that holds a shape. Empty for anything else."""
    if not isinstance(node, ast.Name):
        tensor = shaped_by(node)
        return f"{tensor.id}.shape" if isinstance(tensor, ast.Name) else ""
    bindings, is_unset = live_bindings(node.id, place)
    is_shape = not is_unset and all(each.value and shaped_by(each.value) for each in bindings)
    return node.id if is_shape else ""


def inspect(scope: Scope, entries: Entries, source: Source, style: Style) -> Iterator[Unguarded]:
    reads = (node for _, node in scope.nodes if shaped_by(node))
    if not scope.parameters or not any(reads) or not entries.includes(scope):
        return
    spared = {name for each in scope.inner for name in names_in(each.node)}
    for step in steps_of(scope):
        node = step.node
        if not isinstance(node, ast.Subscript):
            continue
        name = getattr(index_of(node), "id", "")
        if name in spared or not is_argument(name, scope) or step.is_hidden(name):
            continue
        if step.is_in_message or step.is_caught("IndexError", "LookupError"):
            continue
        shape = _shape_in(node.value, step.place)
        if not shape or all(is_guarded(_FarAxis(name, high), step) for high in (True, False)):
            continue
        spared.add(name)
        guard = Guard(
            node,
            f"not -len({shape}) <= {name} < len({shape})",
            "IndexError",
            f"{name} must be in the range of {shape}",
            name,
            _RISK,
        )
        fault = Fault(
            f"nothing keeps the parameter '{name}' of {scope.name} within the rank: "
            "beyond it, the user gets a bare IndexError",
            propose_guard(guard, [step], [step], source, style),
            Level.WARNING,
        )
        yield Unguarded(node, step.place, name, fault)
