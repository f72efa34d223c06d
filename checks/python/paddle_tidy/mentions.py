"""Whether a message already shows a value, in any form."""

from __future__ import annotations

import ast
from typing import Sequence

from .purity import is_constant, module_attributes
from .scopes import Scope, names_in

_SELVES = ("self", "cls")


def _subjects_of(node: ast.AST, scope: Scope) -> set[str]:
    """The variables that it reads. `self._size` counts as `size`."""
    if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in _SELVES:
        return set() if is_constant(node, scope) else {node.attr.lstrip("_")}
    if (
        isinstance(node, ast.Attribute)
        and node.attr == "__name__"
        and names_in(node) <= {"type", *_SELVES}
    ):
        return set()
    if isinstance(node, ast.Name):
        return set() if is_constant(node, scope) else {node.id.lstrip("_")}
    return {name for child in ast.iter_child_nodes(node) for name in _subjects_of(child, scope)}


def _with_origins(subjects: set[str], scope: Scope) -> set[str]:
    flows: list[tuple[ast.expr, ast.expr]] = []
    for place in scope.places:
        statement = place.statement
        if isinstance(statement, ast.Assign):
            flows += [(target, statement.value) for target in statement.targets]
        elif isinstance(statement, (ast.AugAssign, ast.AnnAssign)) and statement.value:
            flows.append((statement.target, statement.value))
        elif isinstance(statement, ast.For):
            flows.append((statement.target, statement.iter))
    edges = [(_subjects_of(target, scope), value) for target, value in flows]
    found = set(subjects)
    # Beyond a few steps, everything comes from everything.
    for _ in range(2):
        reached = [value for targets, value in edges if targets & found]
        found.update(*(_subjects_of(value, scope) for value in reached))
    return found


def shows_any(shown: Sequence[ast.expr], tested: Sequence[ast.expr], scope: Scope) -> bool:
    """Whether `shown` has a tested value, its origin, or something made from it."""
    printed = {name for node in shown for name in _subjects_of(node, scope)}
    subjects = {name for node in tested for name in _subjects_of(node, scope)}
    if not subjects:
        printed, subjects = (
            {name for node in nodes for name in module_attributes(node, scope)}
            for nodes in (shown, tested)
        )
    if not printed:
        return False
    return bool(
        printed & subjects
        or printed.intersection(_SELVES)
        or _with_origins(printed, scope) & subjects
        or _with_origins(subjects, scope) & printed
    )
