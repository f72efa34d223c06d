"""Which values a message can print without raising, acting or misleading."""

from __future__ import annotations

import ast
import re
from functools import cached_property
from typing import Sequence

from ..syntax.choices import choice_of
from ..syntax.condition import Outcome, evaluated
from ..syntax.fingerprint import shape_of
from ..syntax.nodes import walk
from ..syntax.scopes import Scope, is_bound, last_name, names_in, remembered
from ..syntax.sites import Kind, Site
from .counts import integer_of
from .disclosure import Disclosure
from .effects import DESCRIPTIONS, index_of, is_description, is_imported
from .purity import acts, is_pure

MAY_FAIL_EARLY = "paddle.jit.to_static builds the message of an assert even when the check passes"
_LEVELS = ("debug", "info", "warn", "warning", "error", "critical")
_LOGGER = re.compile(r"_*(\w+_)?(log|logger|logging|warnings)", re.I)


def _handed_to(node: ast.AST) -> set[str]:
    """The names in it, but for those of which it gets a mere description."""
    if isinstance(node, ast.Attribute) and node.attr in DESCRIPTIONS:
        return set()
    own = {node.id} if isinstance(node, ast.Name) else set()
    return own.union(*map(_handed_to, ast.iter_child_nodes(node)))


@remembered
def _defines(module: Scope, name: str) -> bool:
    return any(each.name == name for each in module.inwards())


def _only_shows(node: ast.AST, scope: Scope) -> bool:
    called = node.func if isinstance(node, ast.Call) else node
    if not isinstance(called, ast.Attribute):
        return scope.is_builtin(called, "print")
    is_logged = called.attr in _LEVELS and _LOGGER.fullmatch(last_name(called.value))
    return bool(is_logged) and not _defines(scope.module, called.attr)


def whole_of(node: ast.expr, scope: Scope) -> ast.expr | None:
    """The sequence whose element or length it is."""
    if isinstance(node, ast.Subscript) and integer_of(index_of(node)) is not None:
        return node.value
    if isinstance(node, ast.Call) and scope.is_builtin(node.func, "len") and len(node.args) == 1:
        return node.args[0]
    return None


class Printer:
    """Judges values for the message of one site."""

    def __init__(self, site: Site, failure: Sequence[Outcome], is_lazy: bool = False) -> None:
        """Any assert may be converted by to_static, unless the caller says that it `is_lazy`."""
        self._scope = site.scope
        self._place = site.place
        self.disclosure = Disclosure(site, failure)
        is_eager = site.kind is Kind.ASSERT and not site.always_fails and not is_lazy
        self._evaluated = {
            shape_of(node)
            for test, truth in failure
            for node in evaluated(test, None if is_eager else truth)
            if isinstance(node, ast.expr)
        }
        self._since: list[ast.AST] = [test for test, _ in failure]
        self._choice = choice = choice_of(site)
        if choice:
            self._evaluated.update(map(shape_of, evaluated(choice.subject)))
            self._evaluated.update(map(shape_of, filter(None, [choice.alias])))
            self._since = [choice.subject, *choice.tried]
        self._since += filter(None, [site.message])
        self._between = site.statements_before

    # Both are asked only when they matter, since they read the whole file.
    @cached_property
    def _actions(self) -> list[ast.AST]:
        return [node for each in self._since for node in walk(each) if self._acts(node)]

    @cached_property
    def _is_interrupted(self) -> bool:
        return any(self._acts(node) for each in self._between for node in walk(each))

    def _acts(self, node: ast.AST) -> bool:
        is_import = isinstance(node, (ast.Import, ast.ImportFrom, ast.alias))
        return not is_import and not _only_shows(node, self._scope) and acts(node, self._scope)

    def _is_local(self, node: ast.AST) -> bool:
        """Whether it is a name that no call can rebind."""
        scope = self._scope
        is_own = isinstance(node, ast.Name) and scope.owner_of(node.id) is scope
        return is_own and last_name(node) not in scope.shared_within

    def _describes_a_local(self, node: ast.AST) -> bool:
        """Such a value can be read again, whatever has been done to the object."""
        if isinstance(node, ast.Call) and self._scope.is_builtin(node.func, "len", "type"):
            is_own = last_name(node.func) == "len" and _defines(self._scope.module, "__len__")
            return not is_own and self._describes_a_local(node.args[0])
        if isinstance(node, ast.Subscript) and is_description(node.value, self._scope):
            index = index_of(node)
            is_fixed = self._is_local(index) or not names_in(index)
            return is_fixed and self._describes_a_local(node.value)
        if isinstance(node, ast.Attribute) and is_description(node, self._scope):
            return self._is_local(node.value)
        return self._is_local(node)

    def _is_remote(self, action: ast.AST) -> bool:
        """Whether it calls another module, and hands it nothing of this one."""
        scope = self._scope
        handed = [ast.Name(each) for each in _handed_to(action) if scope.owner_of(each)]
        is_foreign = isinstance(action, ast.Call) and is_imported(action.func, scope)
        return is_foreign and all(is_imported(each, scope) for each in handed)

    @cached_property
    def _all_are_remote(self) -> bool:
        return all(map(self._is_remote, self._actions))

    @cached_property
    def _handed(self) -> set[str]:
        return {name for action in self._actions for name in _handed_to(action)}

    @cached_property
    def _rebound(self) -> set[str]:
        """The names that a `:=` replaces after the check has met them."""
        names = [n for each in self._since for n in walk(each) if isinstance(n, ast.Name)]
        seen: set[str] = set()
        found = set()
        for name in sorted(names, key=lambda each: (each.lineno, each.col_offset)):
            if name.id in seen and isinstance(name.ctx, ast.Store):
                found.add(name.id)
            seen.add(name.id)
        return found

    def _is_captured_anew(self, node: ast.expr) -> bool:
        """Whether it is part of a subject, and a pattern has taken one of its names."""
        choice = self._choice
        if not choice or not any(node is each for each in walk(choice.subject)):
            return False
        return bool(choice.captured & names_in(node))

    def _may_have_changed(self, node: ast.expr) -> bool:
        if self._rebound & names_in(node) or self._is_captured_anew(node):
            return True
        if self._is_local(node) or not (self._actions or self._is_interrupted):
            return False
        if self._is_interrupted:
            return True
        if self._describes_a_local(node):
            return not self._handed.isdisjoint(filter(self._scope.is_variable, names_in(node)))
        # Through an alias, any call may have removed an element or an attribute.
        indexed = [each.value for each in walk(node) if isinstance(each, ast.Subscript)]
        has_element = any(last_name(each) != "shape" for each in indexed)
        return has_element or not self._all_are_remote

    def is_receiver(self, node: ast.expr) -> bool:
        """It may be half built, or this check may be part of its `repr`."""
        in_hook = list(self._scope.parameters)[:1] if self._scope.name.endswith("__") else []
        return isinstance(node, ast.Name) and node.id in ("self", *in_hook)

    def _is_readable(self, node: ast.expr) -> bool:
        """Whether the check has read it, or it is a name that has a value in any case."""
        if shape_of(node) in self._evaluated:
            return True
        return isinstance(node, ast.Name) and is_bound(node.id, self._place)

    def whole_of_skipped(self, node: ast.expr) -> ast.expr | None:
        """`pads` for a `pads[1]` or `len(pads)` that may fail, if it can be printed instead."""
        whole = whole_of(node, self._scope)
        return None if not whole or self._is_readable(node) or self.objection(whole) else whole

    def objection(self, node: ast.expr, by_type: bool = False) -> str:
        if not is_pure(node, self._scope):
            return "may act if it is evaluated again"
        if not self._is_readable(node):
            return "is not always evaluated"
        if self._may_have_changed(node):
            return "may be changed by another part of the check"
        if by_type:
            return ""
        if self.is_receiver(node):
            return "may not be ready to print"
        return self.disclosure.objection(node)
