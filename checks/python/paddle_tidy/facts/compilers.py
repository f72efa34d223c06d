"""Whether a function may be read by a compiler of a part of Python, such as Triton or Numba.

Those take a literal as a message, but few of the values that a fix would add.
"""

from __future__ import annotations

import ast
import re

from ..syntax.scopes import IMPORTS, Scope, last_name, name_bound_by, remembered

# What these are given stays Python, or goes through Paddle's to_static.
_HARMLESS_MODULES = {
    *("abc", "asyncio", "atexit", "collections", "concurrent", "contextlib", "copy"),
    *("dataclasses", "decorator", "enum", "fastapi", "functools", "itertools", "mock"),
    *("multiprocessing", "paddle", "pydantic", "pytest", "signal", "threading", "types"),
    *("typing", "typing_extensions", "unittest"),
}
_LONGEST_CHAIN = 20
# Paddle's own files import its decorators from their neighbours.
_COMPILER_NAME = re.compile("jit$|^kernel$|^script$")
_HARMLESS_NAMES = re.compile(
    r"(non_)?(static|dygraph)_only|dygraph_not_support|inplace_apis_in_dygraph_only|deprecated?\w*"
    r"|no_grad|\w*contextmanager|switch_to_static_graph|templatedoc|cached_property"
    r"|register(_\w+)?|setter|getter|deleter",
    re.I,
)


@remembered
def _imports(module: Scope) -> dict[str, str]:
    """The package that each imported name is from; "." for one of the project's."""
    statements = (place.statement for scope in module.inwards() for place in scope.places)
    found = {}
    for statement in (each for each in statements if isinstance(each, IMPORTS)):
        for alias in statement.names:
            path = getattr(statement, "module", alias.name) or ""
            is_relative = getattr(statement, "level", 0)
            found[name_bound_by(alias) or ""] = "." if is_relative else path.partition(".")[0]
    return found


def _package_of(node: ast.expr, scope: Scope) -> str:
    """Empty for a builtin, or for what the file defines."""
    for _ in range(_LONGEST_CHAIN):
        inner = getattr(node, "func", None) or getattr(node, "value", None) or scope.resolved(node)
        if inner is node or not isinstance(inner, ast.expr):
            break
        node = inner
    return _imports(scope.module).get(last_name(node), "")


def _is_harmless(taker: ast.expr, scope: Scope) -> bool:
    taker = scope.resolved(taker)
    called = taker.func if isinstance(taker, ast.Call) else taker
    if last_name(called) == "partial" and getattr(taker, "args", None):
        return _is_harmless(getattr(taker, "args", [called])[0], scope)
    package = _package_of(called, scope)
    if package in _HARMLESS_MODULES:
        return True
    # What the project defines may pass the function on to any package that the file imports.
    is_known = not package or _HARMLESS_NAMES.fullmatch(last_name(called))
    return bool(is_known) and not _may_compile(scope.module)


@remembered
def _may_compile(module: Scope) -> bool:
    """Whether the file takes something named like a compiler from another package."""
    nodes = ((place, node) for scope in module.inwards() for place, node in scope.nodes)
    return "numba" in _imports(module).values() or any(
        isinstance(node, (ast.Name, ast.Attribute))
        and _COMPILER_NAME.search(last_name(node))
        and _package_of(node, place.scope) not in ("", "paddle")
        for place, node in nodes
    )


@remembered
def _takers(module: Scope) -> dict[str, list[tuple[ast.expr, Scope]]]:
    """For each name, the imported functions that are handed it."""
    found: dict[str, list[tuple[ast.expr, Scope]]] = {}
    for scope in module.inwards():
        for call in (node for _, node in scope.nodes if isinstance(node, ast.Call)):
            for given in (*call.args, *(each.value for each in call.keywords)):
                if isinstance(given, ast.Name) and not scope.is_variable(given.id):
                    found.setdefault(given.id, []).append((call.func, scope))
    return found


@remembered
def _used_as_values(module: Scope) -> set[str]:
    """The names that stand anywhere but before the bracket of a call."""
    nodes = [node for scope in module.inwards() for _, node in scope.nodes]
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    uses = (each for each in nodes if isinstance(each, (ast.Name, ast.Attribute)))
    return {last_name(each) for each in uses if each not in called}


@remembered
def compiler_of(scope: Scope) -> str:
    """What may compile the code of this scope, or nothing."""
    # TorchScript compiles any module or function that a scripted one calls, with no sign on it.
    if "torch" in _imports(scope.module).values():
        return "TorchScript"
    if not scope.definition:
        return ""
    outer = scope.definition.scope
    decorators = getattr(scope.node, "decorator_list", ())
    takers = [(each, outer) for each in decorators if not outer.is_builtin(each, last_name(each))]
    if not isinstance(scope.node, ast.ClassDef):
        takers += _takers(scope.module).get(scope.name, [])
    for taker, where in takers:
        if not _is_harmless(taker, where):
            return last_name(getattr(taker, "func", taker)) or "a decorator"
    if _may_compile(scope.module) and scope.name in _used_as_values(scope.module):
        return "a compiler that this file uses"
    return compiler_of(outer)
