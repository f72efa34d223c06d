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

_SECRET = re.compile(
    r"passw(or)?d|\bpwd\b|secret|credential|(api|access|auth|private)_?(key|token)", re.I
)
_SHOW = ("format", "print", "debug", "info", "warn", "warning", "error", "critical")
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
        since = [*(test for test, _ in failure), *filter(None, [site.message])]
        self._actions = [node for each in since for node in ast.walk(each) if self._acts(node)]
        between = site.place.block[: site.place.index] if site.kind is Kind.RAISE else []
        self._is_interrupted = any(self._acts(node) for each in between for node in ast.walk(each))

    def _acts(self, node: ast.AST) -> bool:
        if isinstance(node, ast.Call):
            only_shows = last_name(node.func) in _SHOW
            return not only_shows and not is_harmless_call(node, self._scope)
        if isinstance(node, (ast.Attribute, ast.Subscript)):
            return not isinstance(node.ctx, ast.Load)
        return isinstance(node, (ast.Await, ast.Yield, ast.YieldFrom, ast.NamedExpr))

    def _may_have_changed(self, node: ast.expr) -> bool:
        if isinstance(node, ast.Name):
            return self._is_interrupted and self._scope.owner_of(node.id) is not self._scope
        if self._is_interrupted or not self._actions:
            return self._is_interrupted
        indexed = [each.value for each in ast.walk(node) if isinstance(each, ast.Subscript)]
        # Through an alias, any call may have removed the element.
        if any(last_name(each) != "shape" for each in indexed):
            return True
        variables = set(filter(self._scope.is_variable, names_in(node)))
        return any(variables & _handed_to(action) for action in self._actions)

    def is_receiver(self, node: ast.expr) -> bool:
        """It may be half built, or this check may be part of its `repr`."""
        in_hook = list(self._scope.parameters)[:1] if self._scope.name.endswith("__") else []
        return isinstance(node, ast.Name) and node.id in ("self", *in_hook)

    def objection(self, node: ast.expr, by_type: bool = False) -> str:
        if not is_pure(node, self._scope):
            return "may act if it is evaluated again"
        if shape_of(node) not in self._evaluated:
            return "is not always evaluated"
        if self._may_have_changed(node):
            return "may be changed by another part of the check"
        if by_type or isinstance(node, ast.Call):
            return ""
        if self.is_receiver(node):
            return "may not be ready to print"
        return "may be a secret" if _SECRET.search(shape_of(node)) else ""
