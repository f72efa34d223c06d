"""paddle-py-unchecked-input: a public function checks what it hands to an operator."""

from __future__ import annotations

import ast
from typing import NamedTuple, Sequence

from ..facts.guards import is_guarded
from ..facts.input_checks import WrongType
from ..facts.operators import Slot
from ..findings import Fault, Level
from ..syntax.order import steps_by_statement
from ..syntax.scopes import FUNCTIONS, Reach, Scope, names_in, remembered
from ..syntax.source import Source
from ..writing.style import Style
from ..writing.type_check import propose_type_check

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


def _variables_in(node: ast.expr | None) -> list[ast.Name]:
    """Those that reach the operator as they are, alone or in a list."""
    if isinstance(node, (ast.List, ast.Tuple)):
        parts = node.elts
    elif isinstance(node, ast.IfExp):
        parts = [] if "isinstance" in names_in(node.test) else [node.body, node.orelse]
    elif isinstance(node, ast.Starred):
        parts = [node.value]
    elif isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("list", "tuple"):
        parts = node.args
    elif isinstance(node, ast.BinOp) and ast.List in (type(node.left), type(node.right)):
        parts = [node.left, node.right]
    else:
        return [node] if isinstance(node, ast.Name) else []
    return [name for part in parts for name in _variables_in(part)]


@remembered
def _replacements(scope: Scope, name: str) -> Reach:
    bindings = scope.bindings.get(name, [])
    return Reach(each for each in bindings if name not in [v.id for v in _variables_in(each.value)])


def find_inputs(slots: Sequence[Slot]) -> list[Input]:
    found: dict[tuple[Scope, str], Input] = {}
    for slot in sorted(slots, key=lambda slot: (slot.value.lineno, slot.value.col_offset)):
        scope = slot.place.scope
        if slot.is_output or not _is_public(scope):
            continue
        for use in _variables_in(slot.value):
            name = use.id
            is_replaced = _replacements(scope, name).covers(slot.place)
            if name in scope.parameters and name not in ("self", "cls") and not is_replaced:
                found.setdefault((scope, name), Input(use, slot))
    return list(found.values())


def _is_guarded(given: Input) -> bool:
    """On its way into the slot, or on from there to the operator."""
    scope = given.slot.place.scope
    steps = steps_by_statement(scope)
    use = next(each for each in steps[given.slot.place.statement] if each.node is given.use)
    creation = steps[given.slot.creation.statement][-1]
    return any(is_guarded(WrongType(given.use.id, scope), each) for each in (use, creation))


def inspect(given: Input, source: Source, style: Style) -> Fault | None:
    name, slot = given.use.id, given.slot
    scope = slot.place.scope
    if _is_guarded(given):
        return None
    return Fault(
        f"{scope.name} hands its parameter '{name}' to {slot.operator or 'an operator'} unchecked",
        propose_type_check(name, slot, source, style),
        # The operator rejects a wrong type too, and names its slot and the value.
        Level.STYLE,
    )
