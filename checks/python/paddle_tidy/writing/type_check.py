"""Writes the `check_type` call for a parameter whose type is evident."""

from __future__ import annotations

import ast
import re

from ..facts.numbers import default_of
from ..facts.operators import Slot
from ..findings import Fix, insert
from ..syntax.condition import Outcome, certain_atoms_of, comparisons_of, is_isinstance, known_at
from ..syntax.scopes import FUNCTIONS, Place, Scope, last_name, names_in
from ..syntax.source import Source
from .imports import Imported, import_check_type, import_variable
from .style import Style

_TYPES: dict[str, list[str]] = {
    "variable": ["Variable"],
    "tensor": ["Variable"],
    "lodtensor": ["Variable"],
    "densetensor": ["Variable"],
    "list": ["list"],
    "tuple": ["tuple"],
    "sequence": ["list", "tuple"],
    "none": [],
}
_FILLERS = re.compile(r"\b(optional|or|paddle|static|typing|union)\b", re.IGNORECASE)
_ELEMENTS = re.compile(
    r"\b(list|tuple|sequence)s?\s*(\[[^]]*]|\([^)]*\)|of\s+[\w.]+)", re.IGNORECASE
)


def _is_used_as_tensor(name: str, scope: Scope) -> bool:
    nodes = (node for _, node in scope.nodes if isinstance(node, ast.Attribute))
    return any(node.attr == "dtype" and getattr(node.value, "id", "") == name for node in nodes)


def _stated_type(name: str, scope: Scope, source: Source) -> str:
    annotation = scope.parameters[name].annotation
    if annotation:
        return source.one_line(annotation)
    manual = ast.get_docstring(scope.node) if isinstance(scope.node, FUNCTIONS) else None
    stated = re.search(rf"^\s*{name} ?\((.*?)\) ?:", manual or "", re.MULTILINE)
    if stated:
        return stated[1]
    return "Variable" if _is_used_as_tensor(name, scope) else ""


def _evident_types(name: str, scope: Scope, source: Source) -> list[str]:
    """Nothing if the function itself tells types apart, or converts the value."""
    calls = (node for _, node in scope.nodes if isinstance(node, ast.Call))
    if name in scope.bindings or any(
        is_isinstance(c, scope) and name in names_in(c) for c in calls
    ):
        return []
    default = default_of(name, scope)
    declared = getattr(scope.node, "args", None)
    is_variadic = declared and scope.parameters[name] in (declared.vararg, declared.kwarg)
    if is_variadic or (default and getattr(default, "value", default) is not None):
        return []
    stated = _FILLERS.sub("", _ELEMENTS.sub(r"\1", _stated_type(name, scope, source)))
    words = re.findall(r"\w+", stated.lower())
    if not all(word in _TYPES for word in words):
        return []
    types = list(dict.fromkeys(each for word in words for each in _TYPES[word]))
    # The manual can be wrong.
    return [] if "Variable" not in types and _is_used_as_tensor(name, scope) else types


def _rules_out_none(atom: Outcome, name: str) -> bool:
    tests = [(left, right) for left, sign, right in comparisons_of(atom) if sign is ast.IsNot]
    is_truth = atom.truth and getattr(atom.node, "id", "") == name
    return is_truth or any(
        getattr(left, "id", "") == name and getattr(right, "value", right) is None
        for left, right in tests
    )


def _may_be_none(name: str, place: Place, source: Source) -> bool:
    if any(
        _rules_out_none(atom, name) for known in known_at(place) for atom in certain_atoms_of(known)
    ):
        return False
    stated = _stated_type(name, place.scope, source)
    return bool(default_of(name, place.scope) or re.search("none|optional", stated, re.IGNORECASE))


def _place_for_check(slot: Slot) -> Place:
    """Before the LayerHelper, but behind any branch for another mode, whose types differ."""
    places = slot.place.scope.places
    between = places[slot.place.number : slot.creation.number]
    may_leave = any(isinstance(each.statement, ast.Return) for each in between)
    shares_arm = any(each.block is slot.creation.block for each in slot.place.chain())
    chosen = slot.place if shares_arm and not may_leave else slot.creation
    for earlier in reversed(places[: chosen.number]):
        statement = earlier.statement
        if earlier.block is not chosen.block or not isinstance(statement, (ast.Assign, ast.Expr)):
            break
        if (
            isinstance(statement.value, ast.Call)
            and last_name(statement.value.func) == "LayerHelper"
        ):
            return earlier
    return chosen


def propose_type_check(name: str, slot: Slot, source: Source, style: Style) -> Fix:
    scope = slot.place.scope
    types = _evident_types(name, scope, source)
    if not types:
        return Fix(refusal=f"the type of '{name}' is not evident")
    place = _place_for_check(slot)
    checker = import_check_type(place, source, style)
    variable = import_variable(place, source, style) if "Variable" in types else Imported("", [])
    if not checker or not variable:
        return Fix(
            refusal=f"nothing shows where to import {'Variable' if checker else 'check_type'} from"
        )
    types = [variable.spelling if each == "Variable" else each for each in types]
    types += ["type(None)"] if _may_be_none(name, place, source) else []
    if any(
        scope.owner_of(each.partition("(")[0])
        for each in types
        if each in ("list", "tuple", "type(None)")
    ):
        return Fix(refusal="a builtin that the check needs is hidden here")
    begin = source.span(place.statement).begin
    indentation = source.before(begin)
    if indentation.strip():
        return Fix(refusal="the statement shares its line with another")
    expected = types[0] if len(types) == 1 else f"({', '.join(types)})"
    arguments = f"{name}, '{name}', {expected}, '{scope.name}'"
    if len(f"{indentation}check_type({arguments})") > style.line_length:
        arguments = f"\n{style.deeper(indentation)}{arguments}\n{indentation}"
    check = insert(begin, f"check_type({arguments})\n{indentation}")
    return Fix(
        [*checker.edits, *variable.edits, check],
        "it rejects other types, which may have worked until now",
    )
