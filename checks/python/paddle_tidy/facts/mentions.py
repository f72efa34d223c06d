"""Whether a message already shows a value, in any form."""

from __future__ import annotations

import ast
from itertools import product
from typing import Sequence

from ..syntax.scopes import Scope, names_in, remembered
from .purity import is_constant, module_attributes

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


@remembered
def _flows(scope: Scope) -> tuple[dict[str, set[str]], dict[str, set[str]]]:
    """What each variable is made from, and what is made from it."""
    flows: list[tuple[ast.expr, ast.expr]] = []
    for place in scope.places:
        statement = place.statement
        if isinstance(statement, ast.Assign):
            flows += [(target, statement.value) for target in statement.targets]
        elif isinstance(statement, (ast.AugAssign, ast.AnnAssign)) and statement.value:
            flows.append((statement.target, statement.value))
        elif isinstance(statement, ast.For):
            flows.append((statement.target, statement.iter))
    origins: dict[str, set[str]] = {}
    products: dict[str, set[str]] = {}
    for target, value in flows:
        for made, used in product(_subjects_of(target, scope), _subjects_of(value, scope)):
            origins.setdefault(made, set()).add(used)
            products.setdefault(used, set()).add(made)
    return origins, products


@remembered
def _comes_from(scope: Scope, name: str, origin: str) -> bool:
    """In one step or two. Beyond that, everything comes from everything."""
    origins, products = _flows(scope)
    near = origins.get(name, set())
    return origin in near or not near.isdisjoint(products.get(origin, set()))


def _any_comes_from(names: set[str], others: set[str], scope: Scope) -> bool:
    origins, products = _flows(scope)
    made, used = [n for n in names if n in origins], [n for n in others if n in products]
    return any(_comes_from(scope, name, origin) for name, origin in product(made, used))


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
        or _any_comes_from(printed, subjects, scope)
        or _any_comes_from(subjects, printed, scope)
    )
