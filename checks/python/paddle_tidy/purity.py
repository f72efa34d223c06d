"""Which expressions are constant, and which can be evaluated a second time."""

from __future__ import annotations

import ast
import re
from functools import lru_cache
from typing import Iterator

from .scopes import Scope, last_name

# They at most drain an iterator, and their result tells about their arguments.
CONVERSIONS = (
    "abs",
    "bool",
    "float",
    "frozenset",
    "int",
    "len",
    "list",
    "max",
    "min",
    "round",
    "set",
    "sorted",
    "str",
    "sum",
    "tuple",
)
STRING_METHODS = ("lower", "upper", "strip")
_QUERIES = (
    "all",
    "any",
    "callable",
    "getattr",
    "hasattr",
    "isinstance",
    "issubclass",
    "range",
    "type",
    "zip",
)
_GETTERS = (
    "_numel",
    "dim",
    "input_arg_names",
    "ndimension",
    "num_operands",
    "num_results",
    "numel",
    "output_arg_names",
)
# Too common as names, so they count only on something that is called an operator.
_OPERATOR_GETTERS = ("attr", "input", "name", "output", "type")
_OPERATOR = re.compile(r"(.*_)?(op|desc)")
_OF_THE_MACHINE = {"name", "platform", "version_info"}
_PADDLE_FUNCTIONS = ("convert_dtype",)


def is_constant(node: ast.AST, scope: Scope) -> bool:
    """Whether a reader of the source knows it as well as the message could tell."""
    if isinstance(node, ast.Name):
        owner = scope.owner_of(node.id)
        is_global = owner is scope.module
        return not scope.is_variable(node.id) or (is_global and node.id.isupper())
    if isinstance(node, ast.Attribute):
        return (len(node.attr) > 1 and node.attr.isupper()) or is_constant(node.value, scope)
    if isinstance(node, ast.Call) and not node.args:
        return scope.is_builtin(node.func, "dict", "list", "set", "tuple")
    return all(is_constant(each, scope) for each in ast.iter_child_nodes(node))


def module_attributes(node: ast.AST, scope: Scope) -> set[str]:
    """Such as the `argv` of `sys`: they count as constants only by a guess."""
    attributes = (each for each in ast.walk(node) if isinstance(each, ast.Attribute))
    found = {each.attr for each in attributes if each.attr.islower() and is_constant(each, scope)}
    return found - _OF_THE_MACHINE


def _only_reads(method: ast.AST, acting: set[str], scope: Scope) -> bool:
    for statement in getattr(method, "body", ()):
        for node in ast.walk(statement):
            is_store = isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del))
            if (is_store and not isinstance(node, ast.Name)) or isinstance(node, ast.Global):
                return False
            if isinstance(node, ast.Attribute) and node.attr in acting:
                return False
            if isinstance(node, ast.Call) and not is_harmless_call(node, scope):
                return False
    return True


def _members(node: ast.AST) -> Iterator[ast.stmt]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt):
            yield from [child] if isinstance(node, ast.ClassDef) else []
            yield from _members(child)


def _is_read_as_a_value(method: ast.FunctionDef) -> bool:
    is_property = any(last_name(each) == "property" for each in method.decorator_list)
    return is_property or method.name in ("__getitem__", "__len__", *_GETTERS, *_OPERATOR_GETTERS)


@lru_cache(maxsize=1)
def _methods_that_act(module: Scope) -> set[str]:
    """The file's own properties and getters that may do more than read."""
    members = list(_members(module.node))
    acting = {
        last_name(target)
        for each in members
        if isinstance(each, ast.Assign)
        and last_name(getattr(each.value, "func", each)) == "property"
        for target in each.targets
    }
    getters = [m for m in members if isinstance(m, ast.FunctionDef) and _is_read_as_a_value(m)]
    while more := {m.name for m in getters if not _only_reads(m, acting, module)} - acting:
        acting |= more
    return acting


def is_harmless_call(call: ast.Call, scope: Scope) -> bool:
    """The call itself, whatever its arguments do."""
    name = last_name(call.func)
    if isinstance(call.func, ast.Attribute) and name in (*STRING_METHODS, *_GETTERS):
        return not call.args
    if isinstance(call.func, ast.Attribute) and name in _OPERATOR_GETTERS:
        return bool(_OPERATOR.fullmatch(last_name(call.func.value)))
    return name in _PADDLE_FUNCTIONS or scope.is_builtin(call.func, *CONVERSIONS, *_QUERIES)


def index_of(node: ast.Subscript) -> ast.AST:
    # Python 3.8 wraps it.
    return (
        getattr(node.slice, "value", node) if type(node.slice).__name__ == "Index" else node.slice
    )


def is_pure(node: ast.AST, scope: Scope) -> bool:
    """Whether, having worked once, it gives the same value again and does nothing else."""
    if isinstance(node, (ast.Name, ast.Constant)):
        return True
    acting = _methods_that_act(scope.module)
    if isinstance(node, ast.Attribute):
        return is_pure(node.value, scope) and node.attr not in acting
    if isinstance(node, ast.Subscript):
        is_own = last_name(node.value) != "shape" and "__getitem__" in acting
        return not is_own and is_pure(node.value, scope) and is_pure(index_of(node), scope)
    if isinstance(node, ast.Call):
        if not is_harmless_call(node, scope) or node.keywords:
            return False
        if scope.is_builtin(node.func, *CONVERSIONS, *_QUERIES):
            is_repeatable = last_name(node.func) in ("len", "type") and len(node.args) == 1
            is_own = last_name(node.func) == "len" and "__len__" in acting
            if not is_repeatable or (is_own and last_name(node.args[0]) != "shape"):
                return False
        return all(is_pure(each, scope) for each in (node.func, *node.args))
    if isinstance(node, (ast.BinOp, ast.UnaryOp, ast.Slice, ast.Tuple)):
        operands = [each for each in ast.iter_child_nodes(node) if isinstance(each, ast.expr)]
        return all(is_pure(each, scope) for each in operands)
    return False
