"""The functions whose arguments a user chooses: Paddle's API, and what calls an operator."""

from __future__ import annotations

import ast
from functools import cached_property
from itertools import takewhile
from typing import Iterator, Sequence

from ..syntax.nodes import walk
from ..syntax.scopes import DEFINITIONS, FUNCTIONS, Scope, last_name, names_in, remembered
from .origins import class_of

_CREATORS = ("append_op", "_run_custom_op")


def _is_special(scope: Scope) -> bool:
    return bool(class_of(scope)) and scope.name.startswith("__") and scope.name.endswith("__")


def has_public_name(scope: Scope) -> bool:
    *named, _ = scope.outwards()
    return (
        isinstance(scope.node, FUNCTIONS)
        and all(isinstance(each.node, ast.ClassDef) for each in named[1:])
        and not any(each.name.startswith("_") for each in named[_is_special(scope) :])
    )


@remembered
def _called_names(module: Scope) -> set[str]:
    calls = (each for each in walk(module.node) if isinstance(each, ast.Call))
    # A wrapper is often named like its operator.
    return {last_name(each.func) for each in calls if not _is_operator(each.func, module)}


def _is_helper(scope: Scope) -> bool:
    """An undocumented function that its own file calls, and so may check for."""
    entry = ((_is_special(scope) or scope.name == "forward") and class_of(scope)) or scope
    is_documented = isinstance(entry.node, DEFINITIONS) and ast.get_docstring(entry.node)
    return not is_documented and entry.name in _called_names(scope.module)


def _full_names(node: ast.expr, scope: Scope) -> Iterator[str]:
    """`a.b.f` for `b.f` after `from a import b`. Each platform may import it from elsewhere."""
    if isinstance(node, ast.Attribute):
        yield from (f"{each}.{node.attr}" for each in _full_names(node.value, scope))
    owner = scope.owner_of(node.id) if isinstance(node, ast.Name) else None
    for binding in owner.bindings.get(last_name(node), ()) if owner else ():
        if isinstance(binding.node, ast.alias):
            module = getattr(binding.place.statement, "module", None)
            name = binding.node.name if module or binding.node.asname else last_name(node)
            yield f"{module}.{name}" if module else name
        elif owner and isinstance(binding.value, ast.Call) and binding.place.scope is scope.module:
            maker = binding.value.func
            if last_name(node) not in names_in(maker) and last_name(maker) == "load":
                yield from _full_names(maker, scope.module)


def _is_operator(callee: ast.expr, scope: Scope) -> bool:
    """By custom, a module of operators is named like `_C_ops`, `custom_ops` or `ops`."""
    return last_name(callee) in _CREATORS or any(
        "cpp_extension.load." in name
        or any(each == "ops" or each.endswith("_ops") for each in name.split(".")[:-1])
        for name in _full_names(callee, scope)
    )


@remembered
def _calls_operator(scope: Scope) -> bool:
    calls = (node for _, node in scope.nodes if isinstance(node, ast.Call))
    return any(_is_operator(each.func, scope) for each in calls)


def listed_in_all(module: ast.Module) -> list[str] | None:
    """None if there is no `__all__`."""
    statements = (each for each in module.body if not isinstance(each, DEFINITIONS))
    settings = [each for each in statements if "__all__" in names_in(each)]
    nodes = (node for each in settings for node in walk(each))
    return (
        [str(each.value) for each in nodes if isinstance(each, ast.Constant)] if settings else None
    )


class Entries:
    def __init__(self, tree: ast.Module, module: str, packages: Sequence[bytes]) -> None:
        """`packages` are the `__init__.py` around `module`, from that of `paddle` inwards.

        Both are empty for a file outside that package.
        """
        self._tree = tree
        self._module = module.split(".") if module else []
        self._packages = packages

    def _imported_by(self, package: list[str], text: bytes) -> Iterator[str]:
        try:
            nodes = walk(ast.parse(text))
        except (SyntaxError, ValueError):
            # It is named when it is checked itself.
            return
        for node in nodes:
            if isinstance(node, ast.ImportFrom):
                base = package[: len(package) + 1 - node.level] if node.level else []
                if base + (node.module.split(".") if node.module else []) == self._module:
                    yield from (each.name for each in node.names)

    @cached_property
    def _exported(self) -> set[str]:
        public = list(takewhile(lambda each: not each.startswith("_"), self._module))
        listed = listed_in_all(self._tree)
        found = set(listed or ()) if public and public == self._module else set()
        for depth, text in enumerate(self._packages[: len(public)], 1):
            found.update(self._imported_by(self._module[:depth], text))
        if "*" in found:
            defined = (getattr(each, "name", "") for each in self._tree.body)
            found.update(defined if listed is None else listed)
        return found

    def includes(self, function: Scope) -> bool:
        if not has_public_name(function):
            return False
        *_, outermost, _ = function.outwards()
        is_wrapper = _calls_operator(function) and not _is_helper(function)
        return is_wrapper or outermost.name in self._exported
