"""Writes the `check_type` call for a parameter whose type is evident."""

from __future__ import annotations

import ast
import re

from .condition import is_isinstance
from .findings import Fix, insert
from .imports import Imported, import_check_type, import_variable
from .operators import Slot
from .scopes import FUNCTIONS, Place, Scope, last_name, names_in
from .source import Source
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
    default = _default_of(name, scope)
    if default and getattr(default, "value", default) is not None:
        return []
    stated = _FILLERS.sub("", _ELEMENTS.sub(r"\1", _stated_type(name, scope, source)))
    words = re.findall(r"\w+", stated.lower())
    if not all(word in _TYPES for word in words):
        return []
    types = list(dict.fromkeys(each for word in words for each in _TYPES[word]))
    # The manual can be wrong.
    return [] if "Variable" not in types and _is_used_as_tensor(name, scope) else types


def _default_of(name: str, scope: Scope) -> ast.expr | None:
    if not isinstance(scope.node, FUNCTIONS):
        return None
    declared = scope.node.args
    positional = zip([*declared.posonlyargs, *declared.args][::-1], declared.defaults[::-1])
    defaults = [*positional, *zip(declared.kwonlyargs, declared.kw_defaults)]
    return next((default for each, default in defaults if each.arg == name), None)


def _may_be_none(name: str, slot: Slot, source: Source) -> bool:
    scope = slot.place.scope
    tests = [each.statement for each in slot.place.chain() if isinstance(each.statement, ast.If)]
    if any(name in names_in(each.test) and slot.place.is_in_body_of(each) for each in tests):
        return False
    stated = _stated_type(name, scope, source)
    return bool(_default_of(name, scope) or re.search("none|optional", stated, re.IGNORECASE))


def _place_for_check(slot: Slot) -> Place:
    """Before the LayerHelper, but behind any branch for another mode, whose types differ."""
    chosen = slot.place
    for earlier in reversed(slot.place.scope.places[: slot.place.scope.places.index(chosen)]):
        if earlier.block is not slot.place.block or not isinstance(
            earlier.statement, (ast.Assign, ast.Expr)
        ):
            break
        value = earlier.statement.value
        if isinstance(value, ast.Call) and last_name(value.func) == "LayerHelper":
            return earlier
    return chosen


def propose_type_check(name: str, slot: Slot, source: Source, style: Style) -> Fix:
    scope = slot.place.scope
    types = _evident_types(name, scope, source)
    if not types:
        return Fix(refusal=f"the type of '{name}' is not evident")
    place = _place_for_check(slot)
    checker = import_check_type(place, source)
    variable = import_variable(place, source) if "Variable" in types else Imported("", [])
    if not checker or not variable:
        return Fix(
            refusal=f"nothing shows where to import {'Variable' if checker else 'check_type'} from"
        )
    types = [variable.spelling if each == "Variable" else each for each in types]
    types += ["type(None)"] if _may_be_none(name, slot, source) else []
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
