"""Writes an `if ...: raise ValueError` where it rejects only what was about to fail."""

from __future__ import annotations

import ast
import textwrap
from typing import NamedTuple, Sequence

from ..findings import Fault, Fix, insert
from ..syntax.condition import evaluated
from ..syntax.order import Step
from ..syntax.scopes import Place, last_name, name_bound_by, names_in, own_nodes
from ..syntax.source import Source
from .style import Style

# After a `yield`, the caller need not come back.
_EXITS = (ast.Return, ast.Break, ast.Continue, ast.Yield, ast.YieldFrom, ast.Await)


class Guard(NamedTuple):
    # What must keep its value from the guard to the use.
    subject: ast.expr
    failure: str
    demand: str
    shown: str
    risk: str


class Unguarded(NamedTuple):
    """The first use of a value that nothing has tested."""

    node: ast.expr
    place: Place
    # What tells it from the other values of its function.
    value: str
    fault: Fault


def _sure_parts(statement: ast.stmt) -> list[ast.AST]:
    """Not those of an assert, which `python -O` skips."""
    if isinstance(statement, (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr, ast.Return)):
        head = statement.value
    elif isinstance(statement, (ast.If, ast.While)):
        head = statement.test
    else:
        head = getattr(statement, "iter", None)
    return [statement, *evaluated(head)] if head else []


def _disturbs(node: ast.AST, subject: ast.expr) -> bool:
    is_stored = isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load)
    return (
        isinstance(node, _EXITS)
        or (isinstance(node, ast.Call) and last_name(node.func) in ("exit", "_exit", "quit"))
        or name_bound_by(node) in names_in(subject)
        or (is_stored and getattr(node, "attr", "") == getattr(subject, "attr", "shape"))
        or (isinstance(subject, (ast.Call, ast.Subscript)) and _may_resize(node, subject))
        or _may_reshape(node, subject)
    )


def _may_resize(node: ast.AST, subject: ast.expr) -> bool:
    """Any call may fill a list, or reshape a tensor in place."""
    return isinstance(node, ast.Call) and ast.dump(node) != ast.dump(subject)


def _may_reshape(node: ast.AST, subject: ast.expr) -> bool:
    """A call that is given the tensor, or is one of its methods."""
    if not isinstance(node, ast.Call) or getattr(subject, "attr", "") != "shape":
        return False
    given = [getattr(node.func, "value", None), *node.args, *(e.value for e in node.keywords)]
    parts = (part for each in given for part in getattr(each, "elts", [each]))
    return any(getattr(each, "id", "") in names_in(subject) for each in parts)


def _sorts_by_type(test: ast.expr, subject: ast.expr) -> bool:
    """A guard above such a test would read the shape of what has none."""
    is_typed = any(isinstance(e, (ast.Is, ast.IsNot)) for e in ast.walk(test))
    is_read = not isinstance(subject, ast.Name) and bool(names_in(subject) & names_in(test))
    return is_read and (is_typed or "isinstance" in names_in(test))


def _always_fails(block: Sequence[ast.stmt], uses: set[ast.AST], subject: ast.expr) -> bool | None:
    """True if every path comes to a use or a raise, and None if some come to the block's end."""
    for statement in block:
        own = list(own_nodes(statement))
        if any(isinstance(each, (ast.NamedExpr, ast.Yield, ast.YieldFrom)) for each in own):
            return False
        if isinstance(statement, ast.Raise) or uses.intersection(_sure_parts(statement)):
            return True
        if isinstance(statement, ast.If):
            arms = [_always_fails(e, uses, subject) for e in (statement.body, statement.orelse)]
            if False in arms or any(_disturbs(each, subject) for each in own):
                return False
            if _sorts_by_type(statement.test, subject):
                return False
            if all(arms):
                return True
        elif any(_disturbs(each, subject) for each in ast.walk(statement)):
            return False
    return None


def _place_before(uses: Sequence[Step]) -> Place:
    """The last statement that comes before them all."""
    *inner, outermost = uses[0].place.chain()
    for place in inner:
        if all(any(place.block is e.block for e in use.place.chain()) for use in uses):
            return place
    return outermost


def _raising(guard: Guard, indentation: str, style: Style) -> str:
    words = f"{guard.demand}, but received {guard.shown} = "
    inner = style.deeper(indentation)
    has_f = style.allows_f_strings
    pieces = textwrap.wrap(
        words + (f"{{{guard.shown}}}." if has_f else "{}."),
        max(style.line_length - len(inner) - len('f" "'), 20),
        break_long_words=False,
        break_on_hyphens=False,
    )
    pieces = [each + " " for each in pieces[:-1]] + pieces[-1:]
    lines = [f'{"f" * (has_f and "{" in each)}"{each}"' for each in pieces]
    if not has_f:
        lines[-1] += f".format({guard.shown})"
        if len(inner + lines[-1]) > style.line_length:
            lines[-1:] = [
                f'"{pieces[-1]}".format(',
                style.deeper(inner)[len(inner) :] + guard.shown,
                ")",
            ]
    body = "".join(f"{inner}{each}\n" for each in lines)
    return f"{indentation}raise ValueError(\n{body}{indentation})\n"


def propose_guard(
    guard: Guard, uses: Sequence[Step], failing: Sequence[Step], source: Source, style: Style
) -> Fix:
    """It stands before all `uses`. Each of `failing` raises whenever the guard would."""
    place = _place_before(uses)
    scope = place.scope
    nodes = {each.node for each in failing}
    if not _always_fails(place.block[place.index :], nodes, guard.subject):
        return Fix(refusal="the use is not always reached, so a guard could reject what works")
    if any(getattr(each.statement, "handlers", None) for each in place.chain()):
        return Fix(refusal="a handler around it could catch the new error")
    if scope.owner_of("ValueError") or ("len(" in guard.failure and scope.owner_of("len")):
        return Fix(refusal="a builtin that the guard needs is hidden here")
    begin = source.span(place.statement).begin
    indentation = source.before(begin)
    if indentation.strip() or source.text.startswith("elif", begin):
        return Fix(refusal="no statement can stand before this one")
    # A comment stays with the statement that it explains.
    while (above := source.before(begin - len(indentation) - 1)).startswith(f"{indentation}#"):
        line = source.line_of(begin) - 1
        if place.index and (place.block[place.index - 1].end_lineno or 0) >= line:
            break
        begin -= len(above) + 1
    raising = _raising(guard, style.deeper(indentation), style)
    return Fix([insert(begin, f"if {guard.failure}:\n{raising}{indentation}")], guard.risk)
