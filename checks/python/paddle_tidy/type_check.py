"""Writes the `check_type` call for a parameter whose type is evident."""

from __future__ import annotations

import ast
import re

from .condition import is_isinstance
from .findings import Edit, Fix, Span, insert
from .operators import Slot
from .scopes import FUNCTIONS, Place, Scope, is_bound, last_name, names_in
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
_SPELLINGS = {
    "Variable": "Variable",
    "framework": "framework.Variable",
    "paddle": "paddle.static.Variable",
}


def _stated_type(name: str, scope: Scope, source: Source) -> str:
    annotation = scope.parameters[name].annotation
    if annotation:
        return source.one_line(annotation)
    manual = ast.get_docstring(scope.node) if isinstance(scope.node, FUNCTIONS) else None
    stated = re.search(rf"^\s*{name} ?\((.*?)\) ?:", manual or "", re.MULTILINE)
    if stated:
        return stated[1]
    nodes = (node for _, node in scope.nodes if isinstance(node, ast.Attribute))
    has_dtype = any(node.attr == "dtype" and last_name(node.value) == name for node in nodes)
    return "Variable" if has_dtype else ""


def _evident_types(name: str, scope: Scope, source: Source) -> list[str]:
    """Nothing if the function itself tells types apart, or converts the value."""
    calls = (node for _, node in scope.nodes if isinstance(node, ast.Call))
    if name in scope.bindings or any(
        is_isinstance(c, scope) and name in names_in(c) for c in calls
    ):
        return []
    stated = _FILLERS.sub("", _ELEMENTS.sub(r"\1", _stated_type(name, scope, source)))
    words = re.findall(r"\w+", stated.lower())
    if not all(word in _TYPES for word in words):
        return []
    return list(dict.fromkeys(each for word in words for each in _TYPES[word]))


def _may_be_none(name: str, slot: Slot, source: Source) -> bool:
    scope = slot.place.scope
    tests: list[ast.expr] = [
        each.statement.test for each in slot.place.chain() if isinstance(each.statement, ast.If)
    ]
    if not isinstance(scope.node, FUNCTIONS) or any(name in names_in(each) for each in tests):
        return False
    arguments = scope.node.args
    optional = [*zip(arguments.args[::-1], arguments.defaults[::-1])]
    is_optional = any(each.arg == name for each, _ in optional) or any(
        each.arg == name and default
        for each, default in zip(arguments.kwonlyargs, arguments.kw_defaults)
    )
    return is_optional or bool(re.search("none|optional", _stated_type(name, scope, source), re.I))


def _is_imported(name: str, place: Place) -> bool:
    return is_bound(name, place) and not place.scope.is_variable(name)


def _import_edits(place: Place, source: Source) -> list[Edit] | None:
    if _is_imported("check_type", place):
        return []
    for each in place.scope.module.places if not place.scope.owner_of("check_type") else ():
        statement = each.statement
        module = (statement.module or "") if isinstance(statement, ast.ImportFrom) else ""
        if each.parent or not module.endswith("data_feeder"):
            continue
        tokens = source.code(source.span(statement))
        listed = tokens[[token.text for token in tokens].index("import") + 1 :]
        starts = [
            t
            for t, before in zip(listed, [None, *listed])
            if t.text.isidentifier() and (not before or before.text in "(,")
        ]
        later = next((token for token in starts if token.text > "check_type"), None)
        anchor = later or (starts[0] if starts else None)
        if anchor:
            head = source.before(anchor.begin)
            gap = " " if head.strip() or listed[0].text != "(" else f"\n{head}"
            return [Edit(Span(anchor.begin, anchor.end), f"check_type,{gap}{anchor.text}")]
    return None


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
    variable = next((code for root, code in _SPELLINGS.items() if _is_imported(root, place)), None)
    imports = _import_edits(place, source)
    if imports is None or ("Variable" in types and not variable):
        return Fix(refusal=f"{'check_type' if imports is None else 'Variable'} is not imported")
    types = [variable if each == "Variable" and variable else each for each in types]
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
    return Fix([*imports, check], "it rejects other types, which may have worked until now")
