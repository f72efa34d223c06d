"""The expressions of a function, in the order in which they run."""

from __future__ import annotations

import ast
from typing import Iterator, NamedTuple

from .nodes import walk
from .scopes import Place, Scope, last_name, name_bound_by, remembered

_CATCH_ALL = ("", "Exception", "BaseException")


class Step(NamedTuple):
    node: ast.AST
    place: Place
    # The nodes around it, innermost first, up to its statement.
    around: tuple[ast.AST, ...]
    number: int

    @property
    def is_in_message(self) -> bool:
        """Whether it runs only once something has failed, or only to make text."""
        statement = self.place.statement
        path = (self.node, *self.around)
        return (
            isinstance(statement, ast.Raise)
            or (isinstance(statement, ast.Assert) and statement.msg in path)
            or any(isinstance(each, ast.JoinedStr) for each in path)
        )

    def is_hidden(self, name: str) -> bool:
        """By the variable of a comprehension."""
        loops = (loop for each in self.around for loop in getattr(each, "generators", ()))
        return any(name_bound_by(each) == name for loop in loops for each in walk(loop.target))

    def is_caught(self, *errors: str) -> bool:
        for outer in self.place.chain():
            statement = outer.statement
            kinds = [each.type for each in getattr(statement, "handlers", ())]
            for item in getattr(statement, "items", ()):
                kinds += getattr(item.context_expr, "args", ())
            names = {last_name(each) for kind in kinds for each in getattr(kind, "elts", [kind])}
            is_with = hasattr(statement, "items")
            caught = {*errors, *_CATCH_ALL[is_with:]}
            if names & caught and self.place.is_in_body_of(statement):
                return True
        return False


def _children(node: ast.AST) -> list[ast.AST]:
    found = [e for e in ast.iter_child_nodes(node) if not isinstance(e, (ast.stmt, ast.Lambda))]
    if isinstance(node, (ast.Assign, ast.AugAssign, ast.AnnAssign)):
        value = node.value
        # A function does not evaluate the annotations of its variables.
        found = [each for each in found if each is not getattr(node, "annotation", None)]
        return sorted(found, key=lambda each: each is not value)
    return sorted(found, key=lambda each: not isinstance(each, ast.comprehension))


def _walk(statement: ast.stmt) -> Iterator[tuple[ast.AST, tuple[ast.AST, ...]]]:
    """Last to first, and without recursion, since a long sum is a deep tree."""
    pending: list[tuple[ast.AST, tuple[ast.AST, ...]]] = [(statement, ())]
    while pending:
        node, around = pending.pop()
        yield node, around
        inner = (node, *around)
        pending += [(each, inner) for each in _children(node)]


@remembered
def steps_of(scope: Scope) -> list[Step]:
    """An expression comes after its operands, and a statement before those nested in it."""
    found: list[Step] = []
    for place in scope.places:
        for node, around in reversed(list(_walk(place.statement))):
            if isinstance(node, (ast.expr, ast.stmt, ast.comprehension)):
                found.append(Step(node, place, around, len(found)))
    return found


@remembered
def steps_by_statement(scope: Scope) -> dict[ast.stmt, list[Step]]:
    found: dict[ast.stmt, list[Step]] = {}
    for step in steps_of(scope):
        found.setdefault(step.place.statement, []).append(step)
    return found


def literal_of(node: ast.AST) -> float | None:
    """The value of a number as written, with its sign."""
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        value = literal_of(node.operand)
        return None if value is None else -value
    if isinstance(node, ast.Constant) and isinstance(node.value, (int, float)):
        return node.value
    return None


def index_of(node: ast.Subscript) -> ast.AST:
    """Python 3.8 wraps it."""
    index: ast.AST = node.slice
    return getattr(index, "value", index) if type(index).__name__ == "Index" else index
