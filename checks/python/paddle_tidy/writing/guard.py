"""Writes an `if ...: raise` where it rejects only what was about to fail, with the same error."""

from __future__ import annotations

import ast
import textwrap
from typing import NamedTuple, Sequence

from ..findings import Fault, Fix, insert
from ..syntax.condition import evaluated
from ..syntax.order import Step, steps_by_statement
from ..syntax.scopes import Place, Scope, last_name, names_in
from ..syntax.source import Source
from .style import Style

# Between a guard and its use, nothing else may stand: it could leave, act, or raise another error.
_HARMLESS = (
    *(ast.Assign, ast.AnnAssign, ast.AugAssign, ast.If, ast.Pass),
    *(ast.Name, ast.Constant, ast.Attribute, ast.Subscript, ast.Slice, ast.Tuple, ast.List),
    *(ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp),
)
_HARMLESS_BUILTINS = ("abs", "float", "int", "isinstance", "len", "max", "min")


class Guard(NamedTuple):
    # What must keep its value from the guard to the use.
    subject: ast.expr
    failure: str
    # The class that the use raises, so that a caller's handler still matches.
    error: str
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


def _is_harmless(step: Step, subject: ast.expr) -> bool:
    node = step.node
    if isinstance(node, ast.Call):
        is_math = last_name(getattr(node.func, "value", node)) == "math"
        return is_math or step.place.scope.is_builtin(node.func, *_HARMLESS_BUILTINS)
    if isinstance(getattr(node, "ctx", None), ast.Store):
        kept = names_in(subject) | step.place.scope.shared_within
        return isinstance(node, ast.Name) and node.id not in kept
    return isinstance(node, _HARMLESS)


def _always_fails(
    block: Sequence[ast.stmt], scope: Scope, uses: set[ast.AST], subject: ast.expr
) -> bool | None:
    """True if every path comes to a use, and None if some come to the block's end."""
    for statement in block:
        sure = uses.intersection(_sure_parts(statement))
        for step in steps_by_statement(scope)[statement]:
            if step.node in sure:
                return True
            # The target of `total //= step` is listed before the division, but set after it.
            is_set_later = sure and step.node is getattr(statement, "target", None)
            if not is_set_later and not _is_harmless(step, subject):
                return False
        if isinstance(statement, ast.If):
            arms = [
                _always_fails(e, scope, uses, subject) for e in (statement.body, statement.orelse)
            ]
            if None not in arms or False in arms:
                return all(arms)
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
    return f"{indentation}raise {guard.error}(\n{body}{indentation})\n"


def propose_guard(
    guard: Guard, uses: Sequence[Step], failing: Sequence[Step], source: Source, style: Style
) -> Fix:
    """It stands before all `uses`. Each of `failing` raises whenever the guard would."""
    place = _place_before(uses)
    scope = place.scope
    nodes = {each.node for each in failing}
    if not _always_fails(place.block[place.index :], scope, nodes, guard.subject):
        return Fix(refusal="the use is not always reached, so a guard could reject what works")
    if any(getattr(each.statement, "finalbody", None) for each in place.chain()):
        return Fix(refusal="a `finally` around it could discard the error")
    if scope.owner_of(guard.error) or ("len(" in guard.failure and scope.owner_of("len")):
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
