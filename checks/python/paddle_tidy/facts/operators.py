"""The calls of `append_op`, and the inputs and outputs that they spell out."""

from __future__ import annotations

import ast
import re
from bisect import bisect_left, bisect_right
from typing import Iterator, NamedTuple, Sequence

from ..syntax.scopes import Binding, Place, Scope, last_name, own_nodes, remembered
from ..syntax.source import Source
from .effects import index_of


class Slot(NamedTuple):
    # Empty if the operator's type, or the key, is computed.
    operator: str
    name: str
    is_output: bool
    key: ast.expr | ast.keyword
    value: ast.expr
    # Where the key is written, and where the operator is made.
    place: Place
    creation: Place

    @property
    def written(self) -> ast.expr:
        """Python 3.8 does not tell where a keyword is."""
        return self.value if isinstance(self.key, ast.keyword) else self.key


def _string(node: ast.AST | None) -> str:
    if isinstance(node, ast.keyword):
        return node.arg or ""
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def _entries(node: ast.expr) -> list[tuple[ast.expr | ast.keyword, ast.expr]]:
    if isinstance(node, ast.Dict):
        return [(key, value) for key, value in zip(node.keys, node.values) if key]
    if isinstance(node, ast.Call) and last_name(node.func) == "dict":
        return [(each, each.value) for each in node.keywords if each.arg]
    return []


def _entries_added(statement: ast.stmt, name: str) -> list[tuple[ast.expr | ast.keyword, ast.expr]]:
    """By `name[key] = value` or `name.update(...)`."""
    if isinstance(statement, ast.Assign):
        stores = [each for each in statement.targets if isinstance(each, ast.Subscript)]
        keys = [index_of(each) for each in stores if getattr(each.value, "id", "") == name]
        return [(key, statement.value) for key in keys if isinstance(key, ast.expr)]
    call = statement.value if isinstance(statement, ast.Expr) else None
    if not isinstance(call, ast.Call) or not isinstance(call.func, ast.Attribute):
        return []
    is_update = call.func.attr == "update" and getattr(call.func.value, "id", "") == name
    named = [(each, each.value) for each in call.keywords if each.arg]
    return [*named, *(entry for each in call.args for entry in _entries(each))] if is_update else []


def _removes_a_key(statement: ast.stmt, name: str) -> bool:
    return any(
        getattr(node.value, "id", "") == name
        and (isinstance(node.ctx, ast.Del) or getattr(node, "attr", "") in ("pop", "clear"))
        for node in own_nodes(statement)
        if isinstance(node, (ast.Subscript, ast.Attribute))
    )


def _may_lead_to(earlier: Place, later: Place) -> bool:
    """False for another arm of the same `if`, or a branch that has left the function."""
    for place in earlier.chain():
        if place.always_precedes(later):
            return True
        if isinstance(place.block[-1], (ast.Return, ast.Raise, ast.Continue, ast.Break)):
            break
        if any(place.parent is each for each in later.chain()):
            break
    return False


@remembered
def _bindings_by_place(scope: Scope, name: str) -> dict[Place, Binding]:
    return {each.place: each for each in scope.bindings.get(name, [])}


@remembered
def _statements_by_name(scope: Scope) -> dict[str, list[int]]:
    """The numbers of the places that bind each name, or index it, or take its attribute."""
    found = {name: {each.place.number for each in own} for name, own in scope.bindings.items()}
    for place, node in scope.nodes:
        if isinstance(node, (ast.Subscript, ast.Attribute)) and isinstance(node.value, ast.Name):
            found.setdefault(node.value.id, set()).add(place.number)
    return {name: sorted(numbers) for name, numbers in found.items()}


def _written_entries(
    argument: ast.expr, creation: Place
) -> Iterator[tuple[Place, ast.expr | ast.keyword, ast.expr]]:
    """Those of a literal, or of the local variable that the argument names."""
    if not isinstance(argument, ast.Name):
        yield from ((creation, *entry) for entry in _entries(argument))
        return
    scope = creation.scope
    bound = _bindings_by_place(scope, argument.id)
    numbers = _statements_by_name(scope).get(argument.id, [])
    for index in reversed(range(bisect_left(numbers, creation.number))):
        place = scope.places[numbers[index]]
        if not _may_lead_to(place, creation):
            continue
        if _removes_a_key(place.statement, argument.id):
            return
        value = bound[place].value if place in bound else None
        entries = _entries(value) if value else _entries_added(place.statement, argument.id)
        yield from ((place, *entry) for entry in entries)
        if place in bound and place.always_precedes(creation):
            return


def _slots_of(call: ast.Call, creation: Place) -> Iterator[Slot]:
    arguments = {each.arg: each.value for each in call.keywords}
    named = arguments.get("type") or next(iter(call.args), None)
    operator = _string(creation.scope.resolved(named)) if named else ""
    for role in ("inputs", "outputs"):
        for place, key, value in (
            _written_entries(arguments[role], creation) if role in arguments else ()
        ):
            yield Slot(operator, _string(key), role == "outputs", key, value, place, creation)


def find_slots(places: Sequence[Place], source: Source) -> list[Slot]:
    lines = [source.line_of(match.start()) for match in re.finditer("append_op", source.text)]
    return [
        slot
        for place in (places if lines else ())
        if bisect_left(lines, place.statement.lineno)
        < bisect_right(lines, place.statement.end_lineno or 0)
        for node in own_nodes(place.statement)
        if isinstance(node, ast.Call) and last_name(node.func) == "append_op"
        for slot in _slots_of(node, place)
    ]


def judged_slots(slots: Sequence[Slot]) -> list[Slot]:
    """The keys that are literal, and that go to one known type of operator alone."""
    operators: dict[ast.AST, set[str]] = {}
    for slot in slots:
        operators.setdefault(slot.key, set()).add(slot.operator)
    once = {slot.key: slot for slot in slots if slot.name and slot.operator}
    return [slot for key, slot in once.items() if len(operators[key]) == 1]
