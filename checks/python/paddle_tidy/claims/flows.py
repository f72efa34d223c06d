"""What goes into the variables that some checks read."""

from __future__ import annotations

import ast
from itertools import islice
from typing import Iterator

from ..encoding import counted, encode
from ..syntax.nodes import walk
from ..syntax.scopes import Place, Scope, last_name
from ..syntax.source import Source
from .code import SELVES, Describer, nowhere

_ADDERS = ("append", "add", "extend", "insert", "update")
_MOST_DECIDERS = 4


def variables_in(node: ast.AST) -> set[str]:
    """`self.size` counts as `size`."""
    nodes = (each for each in walk(node) if isinstance(each, (ast.Name, ast.Attribute)))
    return {last_name(each).strip("_") for each in nodes}


def _gathered(*values: ast.expr) -> ast.expr:
    return ast.List(list(values), ast.Load())


def _item_of(value: ast.expr, index: int | None) -> ast.expr:
    return ast.Subscript(value, ast.Name("", ast.Load()) if index is None else ast.Constant(index))


def _assigned(target: ast.expr, value: ast.expr) -> Iterator[tuple[str, ast.expr]]:
    if isinstance(target, (ast.Tuple, ast.List)):
        values = getattr(value, "elts", ())
        for index, each in enumerate(target.elts):
            is_paired = len(values) == len(target.elts)
            yield from _assigned(each, values[index] if is_paired else _item_of(value, index))
    elif (
        isinstance(target, ast.Name) or getattr(getattr(target, "value", None), "id", "") in SELVES
    ):
        yield last_name(target), value
    elif isinstance(target, (ast.Attribute, ast.Subscript, ast.Starred)):
        yield from _assigned(target.value, _gathered(value))


def _each_of(values: ast.expr) -> ast.expr:
    """What a loop over `values` takes in one round."""
    given = getattr(values, "args", ())
    name = last_name(getattr(values, "func", values))
    if name == "zip" and given:
        return _gathered(*map(_each_of, given))
    if name == "enumerate" and given:
        return _gathered(_gathered(given[0]), _each_of(given[0]))
    return _item_of(values, None)


def _flows_of(statement: ast.stmt) -> Iterator[tuple[str, ast.expr]]:
    if isinstance(statement, ast.Assign):
        for target in statement.targets:
            yield from _assigned(target, statement.value)
    elif isinstance(statement, ast.AnnAssign) and statement.value:
        yield from _assigned(statement.target, statement.value)
    elif isinstance(statement, ast.AugAssign):
        yield from _assigned(statement.target, _gathered(statement.value))
    elif isinstance(statement, (ast.For, ast.AsyncFor)):
        yield from _assigned(statement.target, _each_of(statement.iter))
    elif isinstance(statement, (ast.With, ast.AsyncWith)):
        for item in statement.items:
            if item.optional_vars:
                yield from _assigned(item.optional_vars, item.context_expr)
    elif isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
        called = statement.value.func
        if isinstance(called, ast.Attribute) and called.attr in _ADDERS:
            yield from _assigned(called.value, _gathered(*statement.value.args))
    elif isinstance(statement, (ast.If, ast.While, ast.Assert)):
        for each in walk(statement.test):
            if isinstance(each, ast.NamedExpr):
                yield from _assigned(each.target, each.value)


def _deciders(place: Place) -> ast.expr:
    """A flag or a counter is made from the tests that lead to it."""
    around = (each.statement for each in islice(place.chain(), _MOST_DECIDERS))
    heads = (getattr(each, "test", None) or getattr(each, "iter", None) for each in around)
    return _gathered(*filter(None, heads))


def flows_into(wanted: set[str], last: Place, scope: Scope, source: Source) -> bytes:
    """Those up to the statement `last`."""
    describer = Describer(scope, nowhere)
    found = []
    for place in reversed(scope.places[: last.number + 1]):
        for target, value in _flows_of(place.statement):
            if target.strip("_") in wanted:
                given = value if variables_in(value) else _deciders(place)
                wanted |= variables_in(given)
                offset = source.bytes_of_node(place.statement)[0]
                found.append(encode(target) + describer.describe(given) + encode(offset))
    return counted(reversed(found))
