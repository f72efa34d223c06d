"""Makes Paddle's `check_type` and `Variable` available in a file."""

from __future__ import annotations

import ast
import re
from typing import NamedTuple, Sequence

from .findings import Edit, insert
from .scopes import Place, is_bound
from .source import Source

# They lie in paddle.fluid, later paddle.base, and only there.
_CORE_MODULE = re.compile(r"(?P<package>.*\.)(data_feeder|layer_helper)")


class Imported(NamedTuple):
    spelling: str
    edits: Sequence[Edit]


def _is_imported(name: str, use: Place) -> bool:
    return is_bound(name, use) and not use.scope.is_variable(name)


def _from_imports(use: Place, source: Source) -> dict[str, ast.ImportFrom]:
    """Those at the top level that start a line, by their module."""
    statements = [place.statement for place in use.scope.module.places if not place.parent]
    return {
        "." * each.level + (each.module or ""): each
        for each in statements
        if isinstance(each, ast.ImportFrom) and not source.before(source.span(each).begin)
    }


def _extend(statement: ast.ImportFrom, name: str, source: Source) -> Edit | None:
    tokens = source.code(source.span(statement))
    listed = tokens[[token.text for token in tokens].index("import") :]
    entries = [
        token
        for before, token in zip(listed, listed[1:])
        if token.text.isidentifier() and before.text in ("import", "(", ",")
    ]
    if not entries:
        return None
    following = next((token for token in entries if token.text > name), None)
    last = next(token for token in reversed(listed) if token.text not in ",)")
    head = source.before((following or last).begin)
    gap = " " if head.strip() or listed[1].text != "(" else f"\n{head}"
    if following:
        return insert(following.begin, f"{name},{gap}")
    return insert(last.end, f",{gap}{name}")


def _import_beside(use: Place, module: str, name: str, source: Source) -> Imported | None:
    """From a sibling of a module that the file imports already."""
    imports = _from_imports(use, source)
    core = next(filter(None, map(_CORE_MODULE.fullmatch, imports)), None)
    if not core or use.scope.owner_of(name):
        return None
    wanted = core["package"] + module
    edit = _extend(imports[wanted], name, source) if wanted in imports else None
    if not edit:
        # In sorted order, as far as the siblings are.
        later = [each for each in imports if each.startswith(core["package"]) and each > wanted]
        neighbour = source.span(imports[min(later) if later else core[0]])
        line = f"from {wanted} import {name}"
        line_end = neighbour.end + len(source.after(neighbour.end))
        edit = insert(neighbour.begin, f"{line}\n") if later else insert(line_end, f"\n{line}")
    return Imported(name, [edit])


def import_check_type(use: Place, source: Source) -> Imported | None:
    if _is_imported("check_type", use):
        return Imported("check_type", [])
    return _import_beside(use, "data_feeder", "check_type", source)


def import_variable(use: Place, source: Source) -> Imported | None:
    if _is_imported("Variable", use):
        return Imported("Variable", [])
    return _import_beside(use, "framework", "Variable", source)
