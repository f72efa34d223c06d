"""Makes Paddle's `check_type` and `Variable` available in a file."""

from __future__ import annotations

import ast
import re
from typing import NamedTuple, Sequence

from ..findings import Edit, Span, insert
from ..syntax.scopes import Place, Scope, is_bound, remembered
from ..syntax.source import Source, Token
from .style import Style

# They lie in paddle.fluid, later paddle.base, and only there.
_CORE_MODULE = re.compile(r"(?P<package>.*\.)(data_feeder|layer_helper)")


class Imported(NamedTuple):
    spelling: str
    edits: Sequence[Edit]


def _is_imported(name: str, use: Place) -> bool:
    return is_bound(name, use) and not use.scope.is_variable(name)


@remembered
def _from_imports(module: Scope, source: Source) -> dict[str, ast.ImportFrom]:
    """Those at the top level that start a line, by their module."""
    statements = [place.statement for place in module.places if not place.parent]
    return {
        "." * each.level + (each.module or ""): each
        for each in statements
        if isinstance(each, ast.ImportFrom) and not source.before(source.span(each).begin)
    }


def _rank(name: str) -> tuple[bool, bool, str]:
    """The order of isort: constants, classes, then the rest."""
    return not (name.isupper() and len(name) > 1), not name[0].isupper(), name.lower()


def _one_per_line(statement: ast.ImportFrom, name: str, after: Token, source: Source) -> Edit:
    names = [
        f"{each.name} as {each.asname}" if each.asname else each.name for each in statement.names
    ]
    later = (index for index, each in enumerate(statement.names) if _rank(each.name) > _rank(name))
    names.insert(next(later, len(names)), name)
    rows = "".join(f"    {each},\n" for each in names)
    return Edit(Span(after.end, source.span(statement).end), f" (\n{rows})")


def _extend(statement: ast.ImportFrom, name: str, source: Source, style: Style) -> Edit | None:
    tokens = source.code(source.span(statement))
    listed = tokens[[token.text for token in tokens].index("import") :]
    entries = [
        token
        for before, token in zip(listed, listed[1:])
        if token.text.isidentifier() and before.text in ("import", "(", ",")
    ]
    if not entries:
        return None
    span = source.span(statement)
    is_whole_line = statement.lineno == statement.end_lineno and not source.after(span.end).strip()
    if is_whole_line and span.end - span.begin + len(f", {name}") > style.line_length:
        return _one_per_line(statement, name, listed[0], source)
    following = next((token for token in entries if _rank(token.text) > _rank(name)), None)
    last = next(token for token in reversed(listed) if token.text not in ",)")
    head = source.before((following or last).begin)
    gap = " " if head.strip() or listed[1].text != "(" else f"\n{head}"
    if following:
        return insert(following.begin, f"{name},{gap}")
    return insert(last.end, f",{gap}{name}")


def _import_beside(
    use: Place, module: str, name: str, source: Source, style: Style
) -> Imported | None:
    """From a sibling of a module that the file imports already."""
    imports = _from_imports(use.scope.module, source)
    core = next(filter(None, map(_CORE_MODULE.fullmatch, imports)), None)
    if not core or use.scope.owner_of(name):
        return None
    wanted = core["package"] + module
    edit = _extend(imports[wanted], name, source, style) if wanted in imports else None
    if not edit:
        # In sorted order, as far as the siblings are.
        later = [each for each in imports if each.startswith(core["package"]) and each > wanted]
        neighbour = source.span(imports[min(later) if later else core[0]])
        line = f"from {wanted} import {name}"
        line_end = neighbour.end + len(source.after(neighbour.end))
        edit = insert(neighbour.begin, f"{line}\n") if later else insert(line_end, f"\n{line}")
    return Imported(name, [edit])


def import_check_type(use: Place, source: Source, style: Style) -> Imported | None:
    if _is_imported("check_type", use):
        return Imported("check_type", [])
    return _import_beside(use, "data_feeder", "check_type", source, style)


def import_variable(use: Place, source: Source, style: Style) -> Imported | None:
    if _is_imported("Variable", use):
        return Imported("Variable", [])
    return _import_beside(use, "framework", "Variable", source, style)
