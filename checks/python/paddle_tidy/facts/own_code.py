"""Which effects act in a file, because it has code for them that is not proved to only read.

No type is known, so a member of one class counts for that name on every object.
"""

from __future__ import annotations

import ast
import re
from typing import Iterator

from ..syntax.nodes import walk
from ..syntax.scopes import FUNCTIONS, Binding, Scope, last_name, remembered
from .effects import ANY_ATTRIBUTE, CALLED, DRAINS, SOME_ATTRIBUTE, UNKNOWN, effects_of, is_imported

_HOOK = re.compile(r"__\w+__")
_PROPERTIES = ("property", "cached_property", "abstractproperty", "getter")
# They leave a method a method, or leave a property's getter as it is.
_PLAIN_DECORATORS = ("abstractmethod", "classmethod", "staticmethod", "final", "override")
_NO_GETTERS = ("setter", "deleter", "overload")
_PLAIN_VALUES = ("auto", "dict", "field", "frozenset", "list", "object", "set", "tuple")
_DEEPEST_ALIAS = 8


def _is_standard(node: ast.expr, scope: Scope, *names: str) -> bool:
    """One of these, unless the file has made that name itself."""
    is_ours = isinstance(node, ast.Name) and scope.owner_of(node.id)
    return last_name(node) in names and (not is_ours or is_imported(node, scope))


def _effects_of_body(function: Scope) -> set[str]:
    nodes = (node for each in getattr(function.node, "body", ()) for node in walk(each))
    # Raising ends the check the first time, so what it builds is never built again.
    raised = [each.statement for each in function.places if isinstance(each.statement, ast.Raise)]
    errors = {getattr(each, "exc", None) for each in raised}
    return {each for node in nodes if node not in errors for each in effects_of(node, function)}


def _links_of_function(function: Scope, outer: Scope) -> Iterator[tuple[str, str]]:
    decorators = [
        each
        for each in getattr(function.node, "decorator_list", ())
        if not _is_standard(each, outer, *_PLAIN_DECORATORS)
    ]
    if any(_is_standard(each, outer, *_NO_GETTERS) for each in decorators):
        return
    name = function.name
    getters = [each for each in decorators if _is_standard(each, outer, *_PROPERTIES)]
    is_member = isinstance(outer.node, ast.ClassDef)
    if is_member and len(getters) < len(decorators):
        yield from [(name, UNKNOWN), (f".{name}", UNKNOWN)]
    elif getters:
        # Outside a class, nothing tells under which name it is installed.
        read = f".{name}" if is_member else ANY_ATTRIBUTE
        yield name, UNKNOWN
        yield from ((read, each) for each in _effects_of_body(function))
    elif name in CALLED and (is_member or _HOOK.fullmatch(name)):
        yield from ((name, each) for each in _effects_of_body(function))


def _is_plain_value(node: ast.expr | None, scope: Scope, depth: int = 0) -> bool:
    """Whether it is known to be no descriptor."""
    if isinstance(node, ast.Name) and scope.is_variable(node.id):
        return depth < _DEEPEST_ALIAS and _is_plain_value(scope.resolved(node), scope, depth + 1)
    if isinstance(node, ast.Call):
        return _is_standard(node.func, scope, *_PLAIN_VALUES)
    if isinstance(node, ast.Attribute):
        return is_imported(node, scope)
    literals = (ast.Constant, ast.JoinedStr, ast.List, ast.Tuple, ast.Set, ast.Dict, ast.Lambda)
    operations = (ast.BinOp, ast.UnaryOp, ast.Compare, ast.ListComp, ast.DictComp, ast.SetComp)
    return isinstance(node, (ast.Name, *literals, *operations))


def _links_of_field(name: str, binding: Binding) -> Iterator[tuple[str, str]]:
    statement = binding.place.statement
    is_declaration = isinstance(statement, ast.AnnAssign) and not statement.value
    if is_declaration or not isinstance(binding.node, ast.Name):
        return
    if not isinstance(binding.value, ast.Constant):
        yield name, UNKNOWN
    if not _is_plain_value(binding.value, binding.place.scope):
        yield f".{name}", UNKNOWN


def _descriptor_makers(module: Scope) -> set[str]:
    classes = [each for each in module.inwards() if isinstance(each.node, ast.ClassDef)]
    makers = {*_PROPERTIES, *(each.name for each in classes if "__get__" in each.bindings)}
    for each in classes:
        if makers.intersection(map(last_name, getattr(each.node, "bases", ()))):
            makers.add(each.name)
    return makers


def _links_of_patches(scope: Scope, makers: set[str]) -> Iterator[tuple[str, str]]:
    """For what is attached to a class or an object from outside the class's body."""
    asked = set()
    for place, node in scope.nodes:
        statement = place.statement
        value = getattr(statement, "value", None)
        if isinstance(node, ast.Call) and last_name(node.func) in ("getattr", "hasattr"):
            asked.update(node.args)
        elif isinstance(node, ast.Call) and last_name(node.func) == "setattr" and node.args[1:]:
            name = str(node.args[1].value) if isinstance(node.args[1], ast.Constant) else ""
            yield from _links_of_store(name, node.args[0], node.args[-1], scope)
        elif isinstance(node, ast.Call) and last_name(node.func) in makers:
            is_in_class = isinstance(scope.node, ast.ClassDef)
            targets = getattr(statement, "targets", [statement]) if node is value else [statement]
            for each in () if is_in_class else targets:
                is_named = isinstance(each, ast.Attribute)
                yield f".{each.attr}" if is_named else ANY_ATTRIBUTE, UNKNOWN
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            if _HOOK.fullmatch(node.value) and node not in asked:
                yield node.value, UNKNOWN
        elif isinstance(node, ast.keyword) and _HOOK.fullmatch(node.arg or ""):
            yield str(node.arg), UNKNOWN
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            yield from _links_of_store(node.attr, node.value, value, scope)


def _links_of_store(
    name: str, target: ast.expr, value: ast.expr | None, scope: Scope
) -> Iterator[tuple[str, str]]:
    is_given = isinstance(value, ast.Name) and value.id in scope.parameters
    if _HOOK.fullmatch(name) or not (is_given or isinstance(value, ast.Constant)):
        yield name, UNKNOWN
    if not _is_instance(target, scope) and not _is_plain_value(value, scope):
        yield f".{name}" if name else ANY_ATTRIBUTE, UNKNOWN


def _is_instance(node: ast.expr, scope: Scope) -> bool:
    """False for what is evidently a class, where a stored descriptor takes effect."""
    if isinstance(node, ast.Name):
        return node.id != "cls" and scope.is_variable(node.id)
    return last_name(getattr(node, "func", node)) not in ("type", "__class__")


def _links(module: Scope) -> Iterator[tuple[str, str]]:
    """Pairs of an effect, and another that it may have."""
    makers = _descriptor_makers(module)
    for scope in module.inwards():
        yield from _links_of_patches(scope, makers)
        if isinstance(scope.node, FUNCTIONS) and scope.definition:
            yield from _links_of_function(scope, scope.definition.scope)
        elif isinstance(scope.node, ast.ClassDef):
            for name, bindings in scope.bindings.items():
                yield from (link for each in bindings for link in _links_of_field(name, each))


@remembered
def unrepeatable_effects(module: Scope) -> set[str]:
    """Those that may act, or give another result a second time."""
    causes: dict[str, set[str]] = {}
    for effect, consequence in _links(module):
        causes.setdefault(consequence, set()).add(effect)
    found = {UNKNOWN, DRAINS}
    pending = list(found)
    while pending:
        more = causes.get(pending.pop(), set()) - found
        if any(each.startswith((".", "__getattr", ANY_ATTRIBUTE)) for each in more):
            more |= {SOME_ATTRIBUTE} - found
        found |= more
        pending += more
    return found


@remembered
def has_lazy_code(module: Scope) -> bool:
    """Whether draining an iterator may run statements of this file."""
    for scope in module.inwards():
        decorators = map(last_name, getattr(scope.node, "decorator_list", ()))
        is_manager = any(each.endswith("contextmanager") for each in decorators)
        for place, node in scope.nodes:
            if isinstance(node, (ast.Yield, ast.YieldFrom)) and not is_manager:
                return True
            is_kept = node is getattr(place.statement, "value", None)
            is_map = isinstance(node, ast.Call) and last_name(node.func) in ("filter", "map")
            if is_kept and (is_map or isinstance(node, ast.GeneratorExp)):
                return True
    return False
