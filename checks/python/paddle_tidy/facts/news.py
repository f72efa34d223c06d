"""Whether the values that a fix prints tell the reader of the error something new."""

from __future__ import annotations

import ast
import re
from typing import Sequence

from ..syntax.condition import MIRRORS, Comparison, Outcome, comparisons_of
from ..syntax.scopes import Scope, last_name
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


def explains(atom: Outcome, values: Sequence[Value], shown: Sequence[Value], scope: Scope) -> bool:
    """One of the `values` of a test explains little without the others."""
    tests = list(comparisons_of(atom))
    is_foreseeable = bool(tests) and all(_is_foreseeable(each, scope) for each in tests)
    is_shown = bool(values) and {each.key for each in values} <= {each.key for each in shown}
    return is_shown and not is_foreseeable
