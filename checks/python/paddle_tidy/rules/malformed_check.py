"""paddle-py-malformed-check: a check can both pass and fail, and shows its message if it fails."""

from __future__ import annotations

import ast
from typing import Iterator

from ..facts.counts import integer_of
from ..facts.effects import is_description
from ..facts.purity import is_pure
from ..findings import Edit, Fault, Fix, Span, insert
from ..syntax.condition import Outcome, atoms_of, comparisons_of, failure_of
from ..syntax.fingerprint import shape_of
from ..syntax.message import is_literal, parts_of, words_of
from ..syntax.scopes import Scope
from ..syntax.sites import Kind, Site
from ..syntax.source import Source
from ..writing.style import Style

NAME = "paddle-py-malformed-check"
_FIRES = "code that ran on until now may stop"


def _is_text(node: ast.expr) -> bool:
    is_literal_first = is_literal(parts_of(node)[0].template)
    return is_literal_first and bool(words_of(node).replace("\0", ""))


def _is_test(node: ast.expr, scope: Scope) -> bool:
    inner = (each.node for each in atoms_of(Outcome(node, True)))
    return all(
        isinstance(each, ast.Compare) or scope.is_builtin(getattr(each, "func", each), "isinstance")
        for each in inner
    )


def _text_as_condition(site: Site, statement: ast.Assert, source: Source) -> Fault:
    text = "the condition is a text, so the assert never fails"
    test = source.span(statement.test)
    if statement.msg and _is_test(statement.msg, site.scope):
        if statement.end_lineno != statement.lineno:
            return Fault(text)
        message = source.span(statement.msg)
        old, new = (source.text[slice(*each)] for each in (test, message))
        return Fault(text, Fix([Edit(test, new), Edit(message, old)], _FIRES))
    # Outside a branch it would stop every call, and in an `else` each that nobody has listed.
    around = site.place.parent.statement if site.place.parent else None
    is_guarded = isinstance(around, (ast.If, ast.Try)) and statement not in around.orelse
    # A lone word may be a quoted variable.
    if statement.msg or not is_guarded or " " not in words_of(statement.test):
        return Fault(text)
    whole = source.span(statement)
    code = source.text[whole.begin + len("assert") : whole.end].strip()
    code = code if whole.end > test.end else f"({code})"
    return Fault(text, Fix([Edit(whole, f"raise AssertionError{code}")], _FIRES))


def _tuple_as_condition(statement: ast.Assert, test: ast.Tuple, source: Source) -> Fault:
    text = "the condition is a tuple, so the assert never fails"
    has_message = len(test.elts) == 2 and _is_text(test.elts[1]) and not statement.msg
    if not (has_message or len(test.elts) == 1) or isinstance(test.elts[0], ast.Starred):
        return Fault(text)
    span = source.span(test)
    if "#" in source.text[slice(*span)] and source.code(span) != source.tokens(span):
        return Fault(text, Fix(refusal="a comment stands between its brackets"))
    codes = [source.text[slice(*source.span(each))] for each in test.elts]
    indentation = source.indentation(source.span(statement).begin)
    for number, (code, node) in enumerate(zip(codes, test.elts)):
        is_own_line = number and test.lineno != test.end_lineno
        if "\n" in code or is_own_line or isinstance(node, ast.NamedExpr):
            codes[number] = f"(\n{indentation}    {code}\n{indentation})"
    space = " " * source.before(span.begin).endswith("assert")
    return Fault(text, Fix([Edit(span, space + ", ".join(codes))], _FIRES))


def _in_assert(site: Site, statement: ast.Assert, source: Source) -> Iterator[Fault]:
    test, message, scope = statement.test, statement.msg, site.scope
    if _is_text(test):
        yield _text_as_condition(site, statement, source)
    elif isinstance(test, ast.Tuple) and not all(isinstance(e, ast.Starred) for e in test.elts):
        yield _tuple_as_condition(statement, test, source)
    elif isinstance(test, ast.GeneratorExp):
        fix = Fix([insert(source.span(test).begin, "all")], _FIRES)
        text = "the condition is a generator, so the assert never fails"
        is_apart = source.before(source.span(test).begin).endswith((" ", "("))
        yield Fault(text, fix) if is_apart and _is_test(test.elt, scope) else Fault(text)
    elif isinstance(test, ast.ListComp) and _is_test(test.elt, scope):
        span = source.span(test)
        edits = [Edit(Span(span.begin, span.begin + 1), "all(")]
        edits.append(Edit(Span(span.end - 1, span.end), ")"))
        yield Fault("the condition is a list, so no test in it can fail", Fix(edits, _FIRES))
    elif isinstance(test, ast.Lambda) or (isinstance(test, ast.List) and test.elts):
        kind = "lambda" if isinstance(test, ast.Lambda) else "list"
        yield Fault(f"the condition is a {kind}, so the assert never fails")
    elif isinstance(test, ast.Constant) and test.value and message:
        yield Fault("the condition is a constant, so the assert never fails")
    elif message and isinstance(message, ast.Compare):
        yield Fault("a comparison stands in the message's place, so it is not tested")
    elif message and integer_of(message) is not None and not _is_test(test, scope):
        yield Fault("a number stands in the message's place, so nothing is compared with it")


def _in_logic(node: ast.expr, source: Source) -> Iterator[Fault]:
    is_or = isinstance(node, ast.BoolOp) and isinstance(node.op, ast.Or)
    parts = node.values if isinstance(node, ast.BoolOp) else [node]
    for before, part in zip(parts, parts[1:]) if is_or else ():
        is_true = _is_text(part) or (integer_of(part) and isinstance(before, ast.Compare))
        if is_true and getattr(part, "value", None) is not True:
            yield Fault(f"`or {source.one_line(part)}` is always true, whatever was compared")


def _in_atom(atom: Outcome, scope: Scope, source: Source) -> Iterator[Fault]:
    node = atom.node
    if isinstance(node, ast.Call) and scope.is_builtin(node.func, "len", "type"):
        name = source.one_line(node.func)
        if [type(each) for each in node.args] == [ast.Compare]:
            yield Fault(f"the comparison stands inside {name}(), so its result is not tested")
    for left, relation, right in comparisons_of(atom):
        is_length = isinstance(left, ast.Call) and scope.is_builtin(left.func, "len")
        if is_length and relation is ast.Lt and integer_of(right) == 0:
            yield Fault("a length is never negative, so this test never fails")
        # Any other value may be tested for NaN, or for its own `__eq__`.
        is_exact = is_length or is_description(left, scope)
        if is_exact and shape_of(left) == shape_of(right) and is_pure(left, scope):
            yield Fault(f"{source.one_line(left)} is compared with itself")


def _logic_of(node: ast.expr) -> Iterator[ast.expr]:
    """The parts whose truth counts. Elsewhere `a or "b"` gives a default."""
    node = Outcome(node, True).without_not().node
    yield node
    for part in node.values if isinstance(node, ast.BoolOp) else ():
        yield from _logic_of(part)


def _faults_of(site: Site, source: Source) -> Iterator[Fault]:
    statement, scope = site.place.statement, site.scope
    if isinstance(statement, ast.Assert) and not site.always_fails:
        yield from _in_assert(site, statement, source)
    if isinstance(statement, ast.Raise) and statement.exc and _is_text(statement.exc):
        yield Fault("a text is raised, so the user sees a TypeError in its place")
    is_in_else = site.always_fails and not all(each.truth for each in failure_of(site))
    for outcome in failure_of(site):
        for node in _logic_of(outcome.node):
            yield from _in_logic(node, source)
        for atom in atoms_of(outcome) if not is_in_else else ():
            yield from _in_atom(atom, scope, source)


def inspect(site: Site, source: Source, style: Style) -> Fault | None:
    is_check = site.kind in (Kind.ASSERT, Kind.RAISE)
    return next(_faults_of(site, source), None) if is_check else None
