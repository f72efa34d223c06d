"""Which values a message can print without raising, acting or misleading."""

from __future__ import annotations

import ast
import re
from typing import Sequence

from .condition import Outcome, evaluated
from .fingerprint import shape_of
from .purity import is_harmless_call, is_pure
from .scopes import FUNCTIONS, last_name, names_in
from .sites import Kind, Site
from .source import Source

_SECRET = re.compile(r"passw(or)?d|secret|credential|(api|access|auth|private)_?(key|token)", re.I)
_TRANSLATED = re.compile(r"to_static|declarative|dy2static")


def may_be_translated(site: Site, source: Source) -> bool:
    """paddle.jit.to_static turns an assert into a call, which builds its message every time."""
    in_layer = any(
        isinstance(s.node, FUNCTIONS) and s.name == "forward" for s in site.scope.outwards()
    )
    return site.kind is Kind.ASSERT and (in_layer or bool(_TRANSLATED.search(source.text)))


def _handed_to(node: ast.AST) -> set[str]:
    """The names in it, but for those of which it gets a mere description."""
    if isinstance(node, ast.Attribute) and node.attr in ("shape", "dtype", "ndim"):
        return set()
    own = {node.id} if isinstance(node, ast.Name) else set()
    return own.union(*map(_handed_to, ast.iter_child_nodes(node)))


class Printer:
    """Judges values for the message of one site."""

    def __init__(self, site: Site, failure: Sequence[Outcome], source: Source) -> None:
        self._scope = site.scope
        is_eager = may_be_translated(site, source)
        self._evaluated = {
            shape_of(node)
            for test, truth in failure
            for node in evaluated(test, None if is_eager else truth)
            if isinstance(node, ast.expr)
        }
        since: list[ast.AST] = [test for test, _ in failure]
        if site.kind is Kind.RAISE:
            since += site.place.block[: site.place.index]
        since += [site.message] if site.message else []
        nodes = [node for each in since for node in ast.walk(each)]
        self._actions = [node for node in nodes if self._acts(node)]

    def _acts(self, node: ast.AST) -> bool:
        if isinstance(node, ast.Call):
            is_format = last_name(node.func) == "format"
            return not is_format and not is_harmless_call(node, self._scope)
        return isinstance(node, (ast.Await, ast.Yield, ast.YieldFrom, ast.NamedExpr))

    def _may_have_changed(self, node: ast.expr) -> bool:
        if isinstance(node, ast.Name) or not self._actions:
            return False
        indexed = [each.value for each in ast.walk(node) if isinstance(each, ast.Subscript)]
        # Through an alias, any call may have removed the element.
        if any(last_name(each) != "shape" for each in indexed):
            return True
        variables = set(filter(self._scope.is_variable, names_in(node)))
        return any(variables & _handed_to(action) for action in self._actions)

    def objection(self, node: ast.expr, by_type: bool = False) -> str:
        if not is_pure(node, self._scope):
            return "may act if it is evaluated again"
        if shape_of(node) not in self._evaluated:
            return "is not always evaluated"
        if self._may_have_changed(node):
            return "may be changed by another part of the check"
        if by_type or isinstance(node, ast.Call):
            return ""
        if isinstance(node, ast.Name) and node.id == "self":
            return "may not be ready to print"
        return "may be a secret" if _SECRET.search(shape_of(node)) else ""
