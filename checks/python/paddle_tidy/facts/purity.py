"""Which expressions are constant, and which can be evaluated a second time."""

from __future__ import annotations

import ast

from ..syntax.nodes import walk
from ..syntax.scopes import Scope, last_name
from .effects import DRAINS, effects_of, index_of, is_container, is_imported
from .own_code import has_lazy_code, unrepeatable_effects

_AGGREGATES = ("max", "min", "sum")
_OF_THE_MACHINE = {"name", "platform", "version_info"}


def _is_alias_of_a_class(name: ast.Name, scope: Scope) -> bool:
    """As after `Strategy = core.Strategy`."""
    return name.id[0].isupper() and is_imported(scope.resolved(name), scope.module)


def is_constant(node: ast.AST, scope: Scope) -> bool:
    """Whether a reader of the source knows it as well as the message could tell."""
    if isinstance(node, ast.Name):
        owner = scope.owner_of(node.id)
        is_global = owner is scope.module
        is_fixed = is_global and (node.id.isupper() or _is_alias_of_a_class(node, scope))
        return is_fixed or not scope.is_variable(node.id)
    if isinstance(node, ast.Attribute):
        return (len(node.attr) > 1 and node.attr.isupper()) or is_constant(node.value, scope)
    if isinstance(node, ast.Call) and not node.args:
        return scope.is_builtin(node.func, "dict", "list", "set", "tuple")
    return all(is_constant(each, scope) for each in ast.iter_child_nodes(node))


def module_attributes(node: ast.AST, scope: Scope) -> set[str]:
    """Such as the `argv` of `sys`: they count as constants only by a guess."""
    attributes = (each for each in walk(node) if isinstance(each, ast.Attribute))
    found = {each.attr for each in attributes if each.attr.islower() and is_constant(each, scope)}
    return found - _OF_THE_MACHINE


def acts(node: ast.AST, scope: Scope) -> bool:
    """Whether the node itself, whatever its parts do, may change what another part has read."""
    doubts = unrepeatable_effects(scope.module).intersection(effects_of(node, scope))
    return has_lazy_code(scope.module) if doubts == {DRAINS} else bool(doubts)


def _is_worth_repeating(call: ast.Call, scope: Scope) -> bool:
    """The other builtins tell less than their arguments do."""
    if scope.is_builtin(call.func, *_AGGREGATES):
        return len(call.args) == 1 and is_container(call.args[0], scope)
    is_builtin = scope.is_builtin(call.func, last_name(call.func))
    return not is_builtin or last_name(call.func) in ("len", "type")


def is_pure(node: ast.AST, scope: Scope) -> bool:
    """Whether, having worked once, it gives the same value again and does nothing else."""
    if isinstance(node, (ast.Name, ast.Constant)):
        return True
    parts: list[ast.AST]
    if isinstance(node, ast.Attribute):
        parts = [node.value]
    elif isinstance(node, ast.Subscript):
        parts = [node.value, index_of(node)]
    elif isinstance(node, ast.Call) and _is_worth_repeating(node, scope):
        parts = [node.func, *node.args]
    elif isinstance(node, (ast.BinOp, ast.UnaryOp, ast.Slice, ast.Tuple)):
        parts = [each for each in ast.iter_child_nodes(node) if isinstance(each, ast.expr)]
    else:
        return False
    own = [node, *filter(None, [getattr(node, "op", None)])]
    effects = (effect for each in own for effect in effects_of(each, scope))
    only_reads = unrepeatable_effects(scope.module).isdisjoint(effects)
    return only_reads and all(is_pure(each, scope) for each in parts)
