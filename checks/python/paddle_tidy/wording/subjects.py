"""The things that an expression speaks of, and which of them are made from one another."""

from __future__ import annotations

import ast
import re
from typing import Iterator, NamedTuple

from ..facts.effects import index_of
from ..syntax.scopes import Place, Scope, last_name, names_in, remembered

_SELVES = ("self", "cls")
# These describe a thing, where other attributes are things of their own.
PROPERTIES = ("shape", "dtype", "ndim", "size", "name", "type", "place", "__class__", "__name__")
_BY_KEY = ("get", "attr", "has_attr", "input", "output", "pop", "getenv")
_MOST_STEPS = 3


class Subject(NamedTuple):
    """The `x` of `len(x.shape)`, the `self.size` of `self.size[0]`, or `config["rate"]`."""

    node: ast.expr
    # Without `self` and leading underscores: ("config", "rate").
    path: tuple[str, ...]
    # As the `i` of `x[i]`.
    is_index: bool = False

    @property
    def name(self) -> str:
        return self.path[-1]

    def overlaps(self, other: Subject) -> bool:
        return all(mine == theirs for mine, theirs in zip(self.path, other.path))


def key_of(node: ast.AST) -> str:
    value = node.value if isinstance(node, ast.Constant) else None
    return value if isinstance(value, str) and re.fullmatch(r"[A-Za-z_]\w*", value) else ""


def _path_of(node: ast.AST, scope: Scope) -> tuple[str, ...]:
    if isinstance(node, ast.Name):
        is_variable = node.id not in _SELVES and scope.is_variable(node.id)
        return (node.id.lstrip("_") or "_",) if is_variable else ()
    if isinstance(node, ast.Attribute):
        if getattr(node.value, "id", "") in _SELVES and not node.attr.endswith("__"):
            return (node.attr.lstrip("_") or "_",)
        whole, part = node.value, "" if node.attr in PROPERTIES else node.attr.lstrip("_")
    elif isinstance(node, ast.Subscript):
        whole, part = node.value, key_of(index_of(node))
    elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.args:
        whole, part = node.func.value, key_of(node.args[0]) if node.func.attr in _BY_KEY else ""
    else:
        return ()
    path = _path_of(whole, scope) if part else ()
    return (*path, part) if path else ()


def subjects_of(node: ast.AST, scope: Scope, is_index: bool = False) -> Iterator[Subject]:
    path = _path_of(node, scope)
    if path and isinstance(node, ast.expr):
        yield Subject(node, path, is_index)
        return
    loops = getattr(node, "generators", ())
    own = {name for loop in loops for name in names_in(loop.target)}
    for child in ast.iter_child_nodes(node):
        if isinstance(node, ast.Call) and child is node.func and isinstance(child, ast.Attribute):
            child = child.value
        is_inner = is_index or (isinstance(node, ast.Subscript) and child is not node.value)
        # What the first loop runs over is read outside it.
        hidden = set() if loops and child is loops[0] else own
        child = child.iter if isinstance(child, ast.comprehension) and not hidden else child
        yield from (e for e in subjects_of(child, scope, is_inner) if e.path[0] not in hidden)


def _flows_of(statement: ast.stmt) -> Iterator[tuple[ast.AST, ast.AST]]:
    """Each target, with what goes into it."""
    if isinstance(statement, ast.Assign):
        for target in statement.targets:
            targets, values = (getattr(each, "elts", ()) for each in (target, statement.value))
            is_paired = bool(targets) and len(targets) == len(values)
            yield from zip(targets, values) if is_paired else [(target, statement.value)]
    elif isinstance(statement, (ast.AugAssign, ast.AnnAssign)) and statement.value:
        yield statement.target, statement.value
    elif isinstance(statement, (ast.For, ast.AsyncFor)):
        yield statement.target, statement.iter
    elif isinstance(statement, (ast.With, ast.AsyncWith)):
        yield from ((e.optional_vars, e.context_expr) for e in statement.items if e.optional_vars)
    elif isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
        call = statement.value
        if last_name(call.func) in ("append", "add", "extend", "insert", "update"):
            yield from ((getattr(call.func, "value", call), each) for each in call.args)
    elif isinstance(statement, (ast.If, ast.While, ast.Assert)):
        named = (each for each in ast.walk(statement.test) if isinstance(each, ast.NamedExpr))
        yield from ((each.target, each.value) for each in named)


class _Step(NamedTuple):
    # The number of the place where it happens.
    number: int
    origin: str
    # Whether nothing else goes in, as in `rank = len(x.shape)`.
    is_sole: bool
    # Whether it is taken out of the origin, as an element or an attribute is.
    is_part: bool


def _deciders(place: Place) -> set[str]:
    around = (each.statement for each in place.chain())
    heads = (getattr(each, "test", None) or getattr(each, "iter", None) for each in around)
    return {each.path[0] for head in heads if head for each in subjects_of(head, place.scope)}


@remembered
def _steps(scope: Scope) -> dict[str, list[_Step]]:
    """What each variable is made from."""
    found: dict[str, list[_Step]] = {}
    for place in scope.places:
        for target, value in _flows_of(place.statement):
            used = list(subjects_of(value, scope))
            is_sole = len({each.path[0] for each in used if not each.is_index}) == 1
            is_part = isinstance(value, (ast.Subscript, ast.Attribute)) and len(used) == 1
            is_part |= isinstance(place.statement, (ast.For, ast.AsyncFor))
            steps = [
                _Step(place.number, e.path[0], is_sole and not e.is_index, is_part) for e in used
            ]
            # A flag or a counter is made from the tests that lead to it.
            steps = steps or [_Step(place.number, each, False, False) for each in _deciders(place)]
            for made in (each for each in subjects_of(target, scope) if not each.is_index):
                found.setdefault(made.path[0], []).extend(steps)
    return found


def origins_of(subject: Subject, use: Place, closely: bool = False) -> set[str]:
    """The variables that have gone into it by then, and its own."""
    found = {subject.path[0]}
    for _ in range(_MOST_STEPS):
        steps = [step for name in found for step in _steps(use.scope).get(name, ())]
        found |= {e.origin for e in steps if e.number <= use.number and (e.is_sole or not closely)}
    return found


def are_related(first: Subject, second: Subject, use: Place, closely: bool = False) -> bool:
    """Whether one is the other, a part of it, or made from it: `closely`, from nothing else."""
    if first.path[0] == second.path[0]:
        return first.overlaps(second)
    pairs = ((first, second), (second, first))
    return any(one.path[0] in origins_of(other, use, closely) for one, other in pairs)


def is_part_of(part: Subject, whole: Subject, use: Place) -> bool:
    """Whether it has only ever been taken out of `whole`, and so is not the same object."""
    steps = [each for each in _steps(use.scope).get(part.path[0], ()) if each.number <= use.number]
    from_whole = [each for each in steps if each.origin == whole.path[0] != part.path[0]]
    return len(whole.path) == 1 and bool(from_whole) and all(each.is_part for each in from_whole)
