"""paddle-py-unchecked-input: a public function checks what it hands to an operator."""

from __future__ import annotations

import ast
from typing import NamedTuple, Sequence

from .condition import Outcome, atoms_of, is_isinstance
from .findings import Fault
from .input_checks import is_checked
from .operators import Slot
from .scopes import FUNCTIONS, Place, Scope, names_in
from .source import Source
from .style import Style
from .type_check import propose_type_check

NAME = "paddle-py-unchecked-input"


class Input(NamedTuple):
    """A parameter, where it is first handed to an operator."""

    use: ast.Name
    slot: Slot


def _is_public(scope: Scope) -> bool:
    *named, _ = scope.outwards()
    return (
        isinstance(scope.node, FUNCTIONS)
        and all(isinstance(each.node, ast.ClassDef) for each in named[1:])
        and not any(each.name.startswith("_") for each in named)
    )


def find_inputs(slots: Sequence[Slot]) -> list[Input]:
    found: dict[tuple[Scope, str], Input] = {}
    for slot in sorted(slots, key=lambda slot: (slot.value.lineno, slot.value.col_offset)):
        scope = slot.place.scope
        if slot.is_output or not _is_public(scope):
            continue
        for use in getattr(slot.value, "elts", [slot.value]):
            name = use.id if isinstance(use, ast.Name) else ""
            is_replaced = any(each.reaches(slot.place) for each in scope.bindings.get(name, []))
            if name in scope.parameters and name not in ("self", "cls") and not is_replaced:
                found.setdefault((scope, name), Input(use, slot))
    return list(found.values())


def _is_sorted_by_type(name: str, place: Place) -> bool:
    """Whether an isinstance has sent it to this slot."""
    tests = [
        Outcome(outer.statement.test, inner.block is outer.statement.body)
        for inner, outer in zip(place.chain(), list(place.chain())[1:])
        if isinstance(outer.statement, ast.If)
    ]
    return any(
        atom.truth and is_isinstance(atom.node, place.scope) and name in names_in(atom.node)
        for test in tests
        for atom in atoms_of(test)
    )


def inspect(given: Input, source: Source, style: Style) -> Fault | None:
    name, slot = given.use.id, given.slot
    scope = slot.place.scope
    if _is_sorted_by_type(name, slot.place) or is_checked(name, scope.node, scope):
        return None
    return Fault(
        f"{scope.name} hands its parameter '{name}' to {slot.operator or 'an operator'} unchecked",
        propose_type_check(name, slot, source, style),
    )
