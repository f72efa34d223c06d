"""paddle-py-received-values: a failed comparison should show what it compared."""

from __future__ import annotations

import ast
import re
from typing import Sequence

from ..facts.disclosure import Disclosure
from ..facts.effects import is_description
from ..facts.forced import facts_at
from ..facts.mentions import shows_any
from ..facts.news import explains, is_on_topic
from ..facts.origins import may_be_adjusted
from ..facts.printable import MAY_FAIL_EARLY, Printer, whole_of
from ..facts.printers import (
    MAY_BREAK_PRINTER,
    a_number_may_break,
    a_type_may_break,
    any_repr_may_break,
    any_str_may_break,
)
from ..facts.purity import acts
from ..facts.sizes import Sizes
from ..facts.values import Value, values_of, values_of_subject
from ..findings import Edit, Fault, Fix, Level
from ..syntax.choices import Choice, choice_of
from ..syntax.condition import (
    MIRRORS,
    Outcome,
    atoms_of,
    certain_parts_of,
    earlier_tests_of,
    failure_of,
    is_isinstance,
    possible_causes_of,
)
from ..syntax.error_classes import MAY_READ_TEXT, Use
from ..syntax.fingerprint import shape_of
from ..syntax.message import FIELD, is_literal, outline_of, parts_of, words_of
from ..syntax.nodes import walk
from ..syntax.scopes import Scope, last_name, names_in
from ..syntax.sites import Kind, Site
from ..syntax.source import Source
from ..writing.appending import Appender
from ..writing.expectation import expectation, sides_of
from ..writing.openings import AS_IT_IS_NOW, RECEIVED
from ..writing.sentence import Word, prose
from ..writing.style import Style
from .missing_f import find_fields

NAME = "paddle-py-received-values"
_MOST_VALUES = 4
# As in the messages of CPython.
_CUT = ":.200"
_ANSWERS = ("AttributeError", "IndexError", "KeyError", "NotImplementedError")
_LONGEST_CODE = 48


def _is_test(atom: Outcome, scope: Scope) -> bool:
    return isinstance(atom.node, ast.Compare) or is_isinstance(atom.node, scope)


def _is_ordering(test: ast.expr) -> bool:
    return any(type(sign) in MIRRORS for sign in getattr(test, "ops", ()))


def _takes_a_sentence(site: Site) -> bool:
    """False where the text may be a key, a format for later, or built out of sight."""
    if site.further_arguments or site.is_tuple or site.use_of_message is Use.READS:
        return False
    name = last_name(site.error_class or site.place.statement)
    if not site.message:
        # From a hook such as __getattr__, these only say that there is no such thing.
        is_answer = site.scope.name.endswith("__") and name in _ANSWERS
        return not site.error or (site.is_builtin and not is_answer)
    if not any(is_literal(part.template) for part in parts_of(site.message)):
        return False
    shows_text = site.is_builtin and name != "KeyError"
    return site.kind is Kind.ASSERT or shows_text or " " in words_of(site.message).strip()


def _follows_at_once(site: Site, values: Sequence[Value]) -> bool:
    """False if statements between the test and the raise may show or change the values."""
    used = {name for value in values for name in names_in(value.node)}
    choice = choice_of(site)
    used |= choice.captured | names_in(choice.subject) if choice else set()
    return all(
        isinstance(each, (ast.Expr, ast.Assign, ast.Import, ast.ImportFrom))
        and not any(map(site.scope.is_variable, used & names_in(each)))
        for each in site.statements_before
    )


def _shows_a_value(site: Site, tested: Sequence[ast.expr], source: Source) -> bool:
    if not site.message:
        return False
    # A field that lacks its `f` is for paddle-py-format-args to mend.
    shown = [site.message, *(field.node for field in find_fields(site.message, site.scope, source))]
    return shows_any(shown, tested, site.scope)


def _reports_a_value(outline: str, style: Style) -> bool:
    turn = style.lexicon.turn.search(outline)
    return bool(turn and re.search(f"[{FIELD}{{%]", outline[turn.start() :]))


def _may_break(value: Value, sizes: Sizes, scope: Scope) -> bool:
    """Whether its text may come from a printer of this file that may act or fail."""
    called = value.node.func if isinstance(value.node, ast.Call) else value.node
    if value.by_type or scope.is_builtin(called, "type"):
        return a_type_may_break(scope.module)
    if scope.is_builtin(called, "len"):
        return False
    if sizes.is_number(value.node):
        return a_number_may_break(scope.module)
    return any_repr_may_break(scope.module) and not is_description(value.node, scope)


def _word_for(value: Value, known: Disclosure, scope: Scope, source: Source, style: Style) -> Word:
    code = source.one_line(value.node)
    if value.by_type:
        # Paddle often names a parameter `type`.
        is_primary = isinstance(value.node, (ast.Name, ast.Attribute, ast.Subscript, ast.Call))
        by_attribute = f"{code}.__class__" if is_primary else f"({code}).__class__"
        return Word(f"type({code}) = ", by_attribute if scope.owner_of("type") else f"type({code})")
    called = value.node.func if isinstance(value.node, ast.Call) else value.node
    is_short = known.sizes.is_short(value.node)
    # repr tells 1 from '1', and cannot fail on Python 2's unicode.
    needs_repr = not is_short or style.is_for_python_2 or any_str_may_break(scope.module)
    if scope.is_builtin(called, "len", "type") or not needs_repr:
        return Word(f"{code} = ", code)
    is_short = is_short or known.is_quantity(value.node)
    return Word(f"{code} = ", code, "!r" if is_short else f"!r{_CUT}")


def _listed(words: Sequence[Word]) -> list[Word]:
    tails = [", "] * (len(words) - 1) + ["."]
    return [word._replace(tail=word.tail + tail) for word, tail in zip(words, tails)]


def _has_one_demand(site: Site, failure: Sequence[Outcome]) -> bool:
    """Whether one condition says all that was expected."""
    return len(failure) == 1 and not choice_of(site)


def _edits(
    site: Site,
    failure: Sequence[Outcome],
    words: Sequence[Word],
    source: Source,
    style: Style,
) -> list[Edit]:
    appender = Appender(site, source, style)
    values = _listed(words)
    names = [word.code for word in words if word.code.isidentifier()]
    is_adjusted = any(may_be_adjusted(name, site.place) for name in names)
    verb = AS_IT_IS_NOW if is_adjusted else RECEIVED
    if site.message:
        return appender.append(site.message, values, verb)
    if not _has_one_demand(site, failure):
        return appender.write([Word(verb if is_adjusted else "Received "), *values])
    expected = expectation(failure[0], site.scope, source, style.lexicon)
    if not values:
        return appender.write(prose(expected))
    if not is_adjusted and [word.text for word in words] == [
        f"{side} = " for side in sides_of(failure[0], site.scope, source)
    ]:
        bare = [word._replace(text="and " * bool(index)) for index, word in enumerate(words)]
        tails = [" "] * (len(bare) - 1) + ["."]
        bare = [word._replace(tail=word.tail + tail) for word, tail in zip(bare, tails)]
        return appender.write([*prose(expected[:-1] + ", but received "), *bare])
    return appender.write([*prose(expected + " "), Word(verb), *values])


def _with_wholes(
    groups: Sequence[list[Value]], printer: Printer, scope: Scope
) -> list[list[Value]]:
    """`pads[0]` alone would mislead where the fault may lie in a `pads[1]` that was skipped."""
    nodes = (each.node for group in groups for each in group if not each.by_type)
    wholes = {shape_of(each) for each in map(printer.whole_of_skipped, nodes) if each}

    def widened(value: Value) -> Value:
        whole = None if value.by_type else whole_of(value.node, scope)
        return Value(whole) if whole and shape_of(whole) in wholes else value

    return [list(map(widened, group)) for group in groups]


def _links_of(cause: ast.expr) -> list[ast.expr]:
    """Either comparison of `a < b < c` may be the one that failed."""
    if not isinstance(cause, ast.Compare) or len(cause.ops) == 1:
        return [cause]
    sides = [cause.left, *cause.comparators]
    return [ast.Compare(a, [sign], [b]) for a, sign, b in zip(sides, cause.ops, sides[1:])]


def _can_be_told(
    test: ast.expr, values: Sequence[Value], shown: set[tuple[str, bool]], scope: Scope
) -> bool:
    sign = getattr(test, "ops", [None])[0]
    tests_type = isinstance(sign, (ast.Is, ast.IsNot)) or is_isinstance(test, scope)
    shapes = [shape_of(each) for each in walk(test) if isinstance(each, ast.expr)]
    if not any((s, False) in shown or (tests_type and (s, True) in shown) for s in shapes):
        return False
    wanted = {each.key for each in values}
    own = [(s, False) for s in shapes if (s, False) in wanted]
    # A bound may be left out, but not a side of an equation.
    needed = own if isinstance(sign, (ast.Eq, ast.NotEq)) else own[:1]
    return tests_type or shown.issuperset(needed)


def _unshown_cause(
    failure: Sequence[Outcome], values: Sequence[Value], shown: Sequence[Value], scope: Scope
) -> ast.expr | None:
    """The values of a test that passed would be taken for the wrong ones."""
    keys = {each.key for each in shown}
    for outcome in (part for each in failure if shown for part in certain_parts_of(each)):
        tests = [(each, link) for each in possible_causes_of(outcome) for link in _links_of(each)]
        for cause, link in tests if len(tests) > 1 else ():
            if not _can_be_told(link, values, keys, scope):
                return cause
    return None


def _hidden_culprit(
    failure: Sequence[Outcome], values: Sequence[Value], shown: Sequence[Value], scope: Scope
) -> ast.expr | None:
    """A value of which only the type would show, or a question about the build."""
    for each in values if shown and all(each.by_type for each in shown) else ():
        if not each.by_type:
            return each.node
    tests = (atom.node for outcome in failure for atom in atoms_of(outcome)) if shown else ()
    calls = (each for each in tests if isinstance(each, ast.Call) and not each.args)
    return next((each for each in calls if "compiled_with" in last_name(each.func)), None)


def _fix(
    site: Site, values: Sequence[Value], printer: Printer, source: Source, style: Style
) -> tuple[Fix, list[Value]]:
    """Also returns the values that it prints."""
    failure = failure_of(site)
    objections = [printer.objection(*value) for value in values]
    printable = [value for value, objection in zip(values, objections) if not objection]
    # Alone, a bound would read as the value that was received.
    is_ordered = len(failure) == 1 and _is_ordering(failure[0].without_not().node)
    if values and (not printable or (is_ordered and objections[0])):
        return Fix(refusal=f"{source.one_line(values[0].node)} {objections[0]}"), []
    if _reports_a_value(outline_of(site.message), style):
        return Fix(refusal="the message reports another value, so it or the check may be wrong"), []
    if not site.message and printer.disclosure.guards_secret:
        return Fix(refusal="a message would quote a condition that may hold a secret"), []
    sizes = printer.disclosure.sizes
    sure = [value for value in printable if not _may_break(value, sizes, site.scope)]
    shown = (sure or printable)[:_MOST_VALUES]
    cause = _unshown_cause(failure, values, shown, site.scope)
    if cause:
        reason = f"the message could not show that {source.one_line(cause)} is what failed"
        return Fix(refusal=reason), []
    culprit = _hidden_culprit(failure, values, shown, site.scope)
    if culprit:
        return Fix(refusal=f"a good value could take the blame for {source.one_line(culprit)}"), []
    words = [_word_for(value, printer.disclosure, site.scope, source, style) for value in shown]
    codes = "".join(word.code for word in words)
    if "__class__" in codes and acts(ast.Attribute(values[0].node, "__class__"), site.scope):
        return Fix(refusal="`type` is hidden here, and reading __class__ may act"), []
    # A class of the old style has no __class__, and `unicode` joins only with ASCII.
    if ("__class__" in codes or not codes.isascii()) and style.is_for_python_2:
        return Fix(refusal=f"printing {words[0].code} may fail on Python 2"), []
    risk = "" if site.use_of_message is Use.SHOWS else MAY_READ_TEXT
    risk = risk or (MAY_BREAK_PRINTER if shown and not sure else "")
    return Fix(_edits(site, failure, words, source, style), risk), shown


def _fallen_through(choice: Choice, printer: Printer, scope: Scope) -> list[Value]:
    """The subject by its own name where that can be printed, and else by the case's."""
    alias = choice.alias
    if alias and choice.guard and alias.id in names_in(choice.guard):
        return values_of_subject(choice, alias, scope)
    values = values_of_subject(choice, choice.subject, scope)
    if alias and any(printer.objection(*each) for each in values):
        return values_of_subject(choice, alias, scope)
    return values


def _has_made_class(test: ast.expr) -> bool:
    """A new message would quote the `tuple(kinds)` of `isinstance(x, tuple(kinds))`."""
    return isinstance(test, ast.Call) and isinstance(test.args[-1], ast.Call)


def _complaint(site: Site, values: Sequence[Value]) -> str:
    if not site.message:
        return f"the {'assert' if site.kind is Kind.ASSERT else 'error'} has no message"
    if all(value.by_type for value in values):
        return "the message does not show the type that was received"
    return "the message shows none of the values that were compared"


def inspect(site: Site, source: Source, style: Style) -> Fault | None:
    scope, failure = site.scope, failure_of(site)
    atoms = [atom for outcome in failure for atom in atoms_of(outcome)]
    tests = [atom for atom in atoms if _is_test(atom, scope)]
    choice = choice_of(site)
    if not (tests or choice) or not _takes_a_sentence(site):
        return None
    tested = [atom.node for atom in atoms]
    tested += [choice.subject, *(ast.Name(each) for each in choice.captured)] if choice else []
    # A last `elif` may only excuse what the branches before it did not take.
    if _shows_a_value(site, [*tested, *earlier_tests_of(site)], source):
        return None
    printer = Printer(site, failure)
    facts = facts_at(site, failure)
    groups = _with_wholes([values_of(atom, site.place, facts) for atom in tests], printer, scope)
    subjects = _fallen_through(choice, printer, scope) if choice else []
    values = list({each.key: each for group in (subjects, *groups) for each in group}.values())
    if not values and (site.message or not _has_one_demand(site, failure)):
        return None
    if not _follows_at_once(site, values):
        return None
    fix, shown = _fix(site, values, printer, source, style)
    if not fix.edits and site.kind is Kind.ASSERT:
        lazy, shown = _fix(site, values, Printer(site, failure, is_lazy=True), source, style)
        fix = lazy._replace(risk=MAY_FAIL_EARLY) if lazy.edits else fix
    # A traceback shows the condition of an assert, but not the `if` above a `raise`.
    gains_condition = not site.message and site.always_fails and _has_one_demand(site, failure)
    is_news = (
        (gains_condition and bool(fix.edits))
        or any(each.key == subject.key for each in shown for subject in subjects)
        or any(explains(atom, group, shown, scope) for atom, group in zip(tests, groups))
    )
    is_news = is_news and all(len(source.one_line(each.node)) <= _LONGEST_CODE for each in shown)
    if site.message:
        text = words_of(site.message)
        has_demand = bool(style.lexicon.demand.search(text))
        is_news = is_news and is_on_topic(shown, text, has_demand, scope)
    elif any(is_isinstance(each.node, scope) and _has_made_class(each.node) for each in tests):
        is_news = False
    return Fault(_complaint(site, values), fix, Level.WARNING if is_news else Level.STYLE)
