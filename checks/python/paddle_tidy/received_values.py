"""paddle-py-received-values: a failed comparison should show what it compared."""

from __future__ import annotations

import ast
from typing import Sequence

from .appending import Appender
from .condition import Outcome, atoms_of, failure_of, is_isinstance
from .expectation import expectation
from .findings import Fault, Fix
from .fingerprint import shape_of
from .mentions import shows_any, subjects_of
from .message import is_literal, parts_of, words_of
from .missing_f import find_fields
from .printable import Printer
from .scopes import Scope, last_name, names_in
from .sentence import Word, prose
from .sites import Kind, Site
from .source import Source
from .style import Style
from .values import Value, values_of

NAME = "paddle-py-received-values"
_MOST_VALUES = 4
_LOOKUP_ERRORS = ("AttributeError", "IndexError", "KeyError")


def _is_test(atom: Outcome, scope: Scope) -> bool:
    return isinstance(atom.node, ast.Compare) or is_isinstance(atom.node, scope)


def _takes_a_sentence(site: Site) -> bool:
    """False where the text may be a key, a format for later, or built out of sight."""
    if site.further_arguments or (site.kind is Kind.ASSERT and site.error):
        return False
    name = last_name(site.error_class or site.place.statement)
    if not site.message:
        # From a hook such as __getattr__, these only say that there is no such thing.
        is_answer = site.scope.name.endswith("__") and name in _LOOKUP_ERRORS
        return site.kind is Kind.ASSERT or (site.is_builtin and not is_answer)
    if not any(is_literal(part.template) for part in parts_of(site.message)):
        return False
    shows_text = site.is_builtin and name != "KeyError"
    return site.kind is Kind.ASSERT or shows_text or " " in words_of(site.message).strip()


def _follows_at_once(site: Site, values: Sequence[Value]) -> bool:
    """False if statements between the test and the raise may show or change the values."""
    between = site.place.block[: site.place.index] if site.kind is Kind.RAISE else []
    used = {name for value in values for name in names_in(value.node)}
    return all(
        isinstance(each, (ast.Expr, ast.Assign))
        and not any(map(site.scope.is_variable, used & names_in(each)))
        for each in between
    )


def _shows_a_value(site: Site, atoms: Sequence[Outcome], source: Source) -> bool:
    if not site.message:
        return False
    # A field that lacks its `f` is for paddle-py-format-args to mend.
    shown = [site.message, *(field.node for field in find_fields(site.message, site.scope, source))]
    printed = {name for node in shown for name in subjects_of(node, site.scope)}
    return shows_any(printed, [atom.node for atom in atoms], site.scope)


def _word_for(value: Value, scope: Scope, source: Source) -> Word:
    code = source.one_line(value.node)
    if value.by_type:
        # Paddle often names a parameter `type`.
        is_hidden = scope.owner_of("type") is not None
        return Word(f"type({code}) = ", f"{code}.__class__" if is_hidden else f"type({code})")
    called = value.node.func if isinstance(value.node, ast.Call) else value.node
    is_plain = scope.is_builtin(called, "len", "type")
    # repr tells 1 from '1', and cannot fail on Python 2's unicode.
    return Word(f"{code} = ", code, "" if is_plain else "!r")


def _received(words: Sequence[Word], opening: str) -> list[Word]:
    tails = [", "] * (len(words) - 1) + ["."]
    joined = [word._replace(tail=tail) for word, tail in zip(words, tails)]
    return [Word(opening), *joined] if words else []


def _fix(
    site: Site, failure: Sequence[Outcome], values: Sequence[Value], source: Source, style: Style
) -> Fix:
    printer = Printer(site, failure, source)
    objections = [printer.objection(*value) for value in values]
    printable = [value for value, objection in zip(values, objections) if not objection]
    if values and not printable:
        return Fix(refusal=f"{source.one_line(values[0].node)} {objections[0]}")
    words = [_word_for(value, site.scope, source) for value in printable[:_MOST_VALUES]]
    appender = Appender(site, source, style)
    if site.message:
        return Fix(appender.append(site.message, _received(words, "But received ")))
    if len(failure) > 1:
        return Fix(appender.write(_received(words, "Received ")))
    expected = expectation(failure[0], site.scope, source) + " " * bool(words)
    return Fix(appender.write([*prose(expected), *_received(words, "But received ")]))


def inspect(site: Site, source: Source, style: Style) -> Fault | None:
    failure = failure_of(site)
    atoms = [atom for outcome in failure for atom in atoms_of(outcome)]
    tests = [atom for atom in atoms if _is_test(atom, site.scope)]
    if not tests or not _takes_a_sentence(site):
        return None
    found = [value for atom in tests for value in values_of(atom, site.scope)]
    values = list({(shape_of(each.node), each.by_type): each for each in found}.values())
    if not values and (site.message or len(failure) > 1):
        return None
    if _shows_a_value(site, atoms, source) or not _follows_at_once(site, values):
        return None
    fix = _fix(site, failure, values, source, style)
    if not site.message:
        return Fault(f"the {'assert' if site.kind is Kind.ASSERT else 'error'} has no message", fix)
    if all(value.by_type for value in values):
        return Fault("the message does not show the type that was received", fix)
    return Fault("the message shows none of the values that were compared", fix)
