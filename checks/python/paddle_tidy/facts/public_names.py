"""The name by which a user calls a function of the package `paddle`."""

from __future__ import annotations

import ast
from keyword import iskeyword
from typing import Iterator, Mapping, NamedTuple, Tuple

from .entries import listed_in_all

_Dotted = Tuple[str, ...]


class PublicName(NamedTuple):
    # Names compare by these, and the least is the best.
    is_unlisted: bool
    depth: int
    name: str
    # What must be imported besides `paddle`.
    module: str


def _module_at(path: str) -> _Dotted:
    parts = tuple(path.rpartition(".")[0].split("/"))
    return parts[:-1] if parts[-1] == "__init__" else parts


def _imports(path: str, tree: ast.Module) -> Iterator[tuple[_Dotted, ast.alias]]:
    package = path.split("/")[:-1]
    for node in tree.body:
        if isinstance(node, ast.ImportFrom):
            base = package[: len(package) + 1 - node.level] if node.level else []
            source = (*base, *(node.module.split(".") if node.module else ()))
            yield from ((source, each) for each in node.names)


def _exports(function: str, path: str, trees: Mapping[str, ast.Module]) -> dict[str, str]:
    """Its name in each file that has it, however many imports lie between."""
    found = {path: function}
    for _ in trees:
        known = {_module_at(each): (name, trees[each]) for each, name in found.items()}
        for other in trees.keys() - found.keys():
            for source, alias in _imports(other, trees[other]):
                name, tree = known.get(source, ("", trees[other]))
                listed = listed_in_all(tree) if name and alias.name == "*" else []
                if alias.name == name or listed is None or name in listed:
                    found[other] = alias.asname or name
                elif (alias.asname or alias.name) == found.get(other):
                    del found[other]
        if len(found) == len(known):
            break
    return found


def public_name(function: str, path: str, trees: Mapping[str, ast.Module]) -> PublicName | None:
    """`trees` has the file `path` that defines it, and those that may export it."""
    names = []
    for other, name in _exports(function, path, trees).items():
        parts = (*_module_at(other), name)
        is_listed = name in (listed_in_all(trees[other]) or ())
        # A file's name may be anything, and must not become code.
        if (is_listed or other == path or other.endswith("/__init__.py")) and all(
            each.isidentifier() and not iskeyword(each) and each[0] != "_" for each in parts
        ):
            module = ".".join(parts[:-1]) if len(parts) > 2 else ""
            names.append(PublicName(not is_listed, len(parts), ".".join(parts), module))
    return min(names, default=None)
