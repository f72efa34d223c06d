"""Whether the values that a fix prints tell the reader of the error something new."""

from __future__ import annotations

import ast
import re
from typing import Sequence

from ..syntax.condition import MIRRORS, Comparison, Outcome, comparisons_of
from ..syntax.nodes import walk
from ..syntax.scopes import Scope, last_name, names_in
from .counts import integer_of
from .effects import is_description
from .values import Value

_POSITION = re.compile(r"(.*_)?(idx|index|pos)")
_EMPTY = ((ast.LtE, 0), (ast.Lt, 1))
_NOT_EMPTY = ((ast.Gt, 0), (ast.GtE, 1), (ast.NotEq, 0))
_NEGATIVE = ((ast.Lt, 0), (ast.LtE, -1))


def _is_foreseeable(test: Comparison, scope: Scope) -> bool:
    """A guess, where forced.py has a proof: it lowers a level, and leaves the fix as it is."""
    left, relation, right = test
    if integer_of(left) is not None:
        left, relation, right = right, MIRRORS.get(relation, relation), left
    found = (relation, integer_of(right))
    origin = scope.resolved(left)
    if isinstance(origin, ast.Call) and scope.is_builtin(origin.func, "len"):
        # That there are some is the fault, however many. The length of a shape is a rank, though.
        return found in _NOT_EMPTY and not any(is_description(a, scope) for a in origin.args)
    if isinstance(origin, ast.Attribute) and origin.attr == "size":
        return found in _EMPTY
    # A search that fails leaves -1, whereas a caller may pass anything.
    is_given = isinstance(left, ast.Name) and left.id in scope.parameters
    return found in _NEGATIVE and not is_given and bool(_POSITION.fullmatch(last_name(left)))


def _is_plain_code(node: ast.expr, scope: Scope) -> bool:
    """As `Mode.GPU` of a class with no base: a number that only its name explains."""
    name = getattr(getattr(node, "value", None), "id", "")
    owner = scope.owner_of(name) if isinstance(node, ast.Attribute) else None
    classes = [each.node for each in owner.bindings.get(name, [])] if owner else []
    return any(
        isinstance(each, ast.ClassDef)
        and not each.bases
        and any(
            isinstance(line, ast.Assign)
            and last_name(line.targets[0]) == last_name(node)
            and integer_of(line.value) is not None
            for line in each.body
        )
        for each in classes
    )


def is_on_topic(shown: Sequence[Value], text: str, has_demand: bool, scope: Scope) -> bool:
    """Whether the reader of `text` can tell what the values have to do with it."""
    said = set(re.findall("[a-z]+", text.lower()))
    for value in shown:
        nodes = list(walk(value.node))
        names = (last_name(each) for each in nodes if isinstance(each, (ast.Name, ast.Attribute)))
        is_named = any(not said.isdisjoint(each.lower().split("_")) for each in names)
        is_given = not (names_in(value.node) - {"self"}).isdisjoint(scope.parameters)
        # Which item `table[key][-1]` is, only the code knows.
        is_nested = sum(isinstance(each, ast.Subscript) for each in nodes) > 1
        if not (is_named or is_given or (has_demand and not is_nested)):
            return False
    return True


def explains(atom: Outcome, values: Sequence[Value], shown: Sequence[Value], scope: Scope) -> bool:
    """One of the `values` of a test explains little without the others."""
    tests = list(comparisons_of(atom))
    is_foreseeable = bool(tests) and all(_is_foreseeable(each, scope) for each in tests)
    is_shown = bool(values) and {each.key for each in values} <= {each.key for each in shown}
    is_ordinal = any(_is_plain_code(right, scope) for _, _, right in tests)
    return is_shown and not is_foreseeable and not is_ordinal
