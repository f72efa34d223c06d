"""paddle-py-contradictory-message: a message asks for what its check tests."""

from __future__ import annotations

import ast
import re
from itertools import combinations
from typing import Iterator, Sequence

from ..findings import CHECK_MAY_BE_WRONG, Edit, Fault, Fix
from ..syntax.condition import (
    MIRRORS,
    OPPOSITES,
    Comparison,
    Outcome,
    certain_atoms_of,
    comparisons_of,
    known_at,
)
from ..syntax.fingerprint import shape_of
from ..syntax.message import FIELD
from ..syntax.scopes import last_name
from ..syntax.sites import Site
from ..syntax.source import Source
from ..wording.claims import Claim, claim_of
from ..wording.demands import SIGNS, Demand, demands_in, number_of, subject_before
from ..wording.names import alludes_to, places_of
from ..wording.subjects import are_related
from ..wording.text import Shown
from ..writing.style import Style
from . import wrong_choices

NAME = "paddle-py-contradictory-message"
_PHRASES: dict[type[ast.cmpop], str] = {
    ast.Eq: "equal to",
    ast.NotEq: "different from",
    ast.Gt: "greater than",
    ast.GtE: "greater than or equal to",
    ast.Lt: "less than",
    ast.LtE: "less than or equal to",
}
_SIGN_WORDS: dict[type[ast.cmpop], str] = {
    ast.Gt: "positive",
    ast.GtE: "non-negative",
    ast.Lt: "negative",
    ast.LtE: "non-positive",
}
_UPWARD = (ast.Gt, ast.GtE)
_NO_UNIT = re.compile(r"[- ]*(?:$|[^\w %-]|(?:d|but|and|when|if|in|for|now)\b|dim)", re.I)
_EXPECTED = re.compile(r"\b(expect(ed|s)?|be|to|than|least|most)\W*$", re.I)
_RECEIVED = re.compile(r"\b(received?|got|get|found|actual)\W*$", re.I)


def _number(node: ast.expr) -> float | None:
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        inner = _number(node.operand)
        return None if inner is None else -inner
    value = node.value if isinstance(node, ast.Constant) else None
    return value if isinstance(value, (int, float)) and not isinstance(value, bool) else None


def _mirrored(test: Comparison) -> Comparison:
    return Comparison(test.right, MIRRORS.get(test.relation, test.relation), test.left)


def _asked_by(atoms: Sequence[Outcome]) -> Iterator[Comparison]:
    """As they stand when the check passes, with a number on the right."""
    for atom in atoms:
        for left, relation, right in comparisons_of(atom):
            test = Comparison(left, OPPOSITES[relation], right)
            yield test if _number(left) is None else _mirrored(test)


def _requirements(claim: Claim) -> list[Comparison]:
    """The comparisons that must each hold, unless they are only one way for a value to pass."""
    every = [each for each in _asked_by(claim.atoms) if each.relation in SIGNS]
    if len(claim.failure) > 1:
        return []
    test, truth = claim.failure[0]
    sure = [
        Outcome(each.node, not each.truth) for each in certain_atoms_of(Outcome(test, not truth))
    ]
    # A chain that leads to the error when it holds describes a gap, and no bound.
    is_gap = any(truth and len(getattr(node, "ops", ())) > 1 for node, truth in claim.atoms)
    is_all_sure = len([each for each in _asked_by(sure) if each.relation in SIGNS]) == len(every)
    return every if not is_gap and (len(every) == 1 or is_all_sure) else []


def _is_computed(node: ast.expr, claim: Claim) -> bool:
    """A message about `a - b` may well speak of `a`."""
    value = claim.site.scope.resolved(node)
    is_folded = last_name(getattr(value, "func", value)) in ("abs", "sum", "find", "count")
    return is_folded or isinstance(value, (ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.IfExp))


def _is_about(demand: Demand, value: ast.expr, claim: Claim, is_alone: bool) -> bool:
    text = claim.wording.text
    clause = subject_before(demand.phrase.begin, text)
    subjects = [each for each in claim.subjects_of(value) if not each.is_index]
    if any(alludes_to(each.name, text[slice(*clause)]) for each in subjects):
        return True
    # A message that shows only other values may speak of those.
    place = claim.site.place
    shows_it = any(are_related(a, b, place) for a in subjects for b in claim.printed)
    return is_alone and (shows_it or FIELD not in text[demand.object.end :])


def _is_narrowed_elsewhere(test: Comparison, claim: Claim) -> bool:
    """After `if n != 0:`, a check of `n >= 0` does demand a positive value."""
    own = [each.node for each in claim.failure]
    around = [each for each in known_at(claim.site.place) if each.node not in own]
    others = [atom for each in around for atom in certain_atoms_of(each)]
    others += [atom for each in claim.neighbours() for atom in each.atoms]
    shape, bound = shape_of(test.left), shape_of(test.right)
    return any(shape_of(node) == shape for node, _ in [*others, *claim.atoms]) or any(
        (shape_of(left), shape_of(right)) == (shape, bound) and relation in (ast.Eq, ast.NotEq)
        for left, relation, right in _asked_by(others)
    )


def _orderings_differ(said: type[ast.cmpop], test: Comparison, claim: Claim) -> bool:
    if said is test.relation or said not in MIRRORS or test.relation not in MIRRORS:
        return False
    is_reversed = (said in _UPWARD) != (test.relation in _UPWARD)
    return is_reversed or not _is_narrowed_elsewhere(test, claim)


def _last_accepted(relation: type[ast.cmpop], bound: float) -> float:
    return bound + (relation is ast.Gt) - (relation is ast.Lt)


def _differs_from_number(demand: Demand, test: Comparison, bound: float, claim: Claim) -> bool:
    text, said, tested = claim.wording.text, demand.relation, test.relation
    if demand.number is None:
        return False
    if demand.number == bound:
        # "Must be 2" may be true where `>= 2` is but one of two checks.
        excludes_it = tested is ast.Eq and said in (ast.Gt, ast.Lt, ast.NotEq)
        demands_it = tested in (ast.NotEq, ast.Gt, ast.Lt) and said is ast.Eq
        return excludes_it or demands_it or _orderings_differ(said, test, claim)
    words = re.findall(r"-?\d+(?:\.\d+)?|[A-Za-z]+", text)
    is_bare = demand.object == demand.phrase or _NO_UNIT.match(text, demand.object.end)
    if bound in map(number_of, words) or not is_bare:
        return False
    if said in MIRRORS and tested in MIRRORS:
        is_same = _last_accepted(said, demand.number) == _last_accepted(tested, bound)
        return (said in _UPWARD) == (tested in _UPWARD) and not is_same
    return said is ast.Eq and tested is ast.Eq


def _is_object(demand: Demand, value: ast.expr, claim: Claim) -> bool:
    shown = claim.wording.value_at(demand.object.begin)
    if shown:
        return shape_of(shown.node) == shape_of(value)
    word = claim.wording.text[slice(*demand.object)]
    return word.lstrip("_") == last_name(value).lstrip("_") or word == claim.source.one_line(value)


def _rewording(demand: Demand, test: Comparison, claim: Claim) -> list[Edit]:
    wording, bound = claim.wording, _number(test.right)
    old = wording.text[slice(*demand.phrase)]
    if demand.is_interval:
        return []
    if demand.object == demand.phrase:
        new = _SIGN_WORDS.get(test.relation, "") if bound == 0 else ""
    elif demand.relation is test.relation:
        return wording.replace_words(demand.object, claim.source.one_line(test.right))
    else:
        new = (_PHRASES if old[:1].isalpha() else SIGNS)[test.relation]
        has_verb = re.search(r"\b(be|have) *$", wording.text[: demand.phrase.begin])
        new = new if bound == demand.number and (has_verb or not new[0].isalpha()) else ""
    is_clear = old and new and not demand.has_distant_negation
    return wording.replace_words(demand.phrase, new) if is_clear else []


def _fault(text: str, edits: Sequence[Edit]) -> Fault:
    return Fault(text, Fix(edits, CHECK_MAY_BE_WRONG)) if edits else Fault(text)


def _describe(demand: Demand, test: Comparison, claim: Claim) -> Fault:
    end = max(demand.phrase.end, demand.object.end)
    quote = claim.wording.text[demand.phrase.begin : end].strip("'\"`")
    return _fault(
        f"the message demands '{'not ' * demand.has_distant_negation}{quote.replace(FIELD, '{}')}'"
        f", but the check asks for '{SIGNS[test.relation]} {claim.source.one_line(test.right)}'",
        _rewording(demand, test, claim),
    )


def _differs(demand: Demand, test: Comparison, claim: Claim) -> bool | None:
    """None if the demand has another object than the test."""
    bound = _number(test.right)
    if bound is not None:
        return _differs_from_number(demand, test, bound, claim)
    if not _is_object(demand, test.right, claim):
        return None
    is_denied = {demand.relation, test.relation} == {ast.Eq, ast.NotEq}
    return is_denied or _orderings_differ(demand.relation, test, claim)


def _in_comparisons(claim: Claim, demands: Sequence[Demand]) -> Iterator[Fault]:
    tests = _requirements(claim)
    is_alone = len({shape_of(each.left) for each in tests}) == 1
    mirrors = [_mirrored(each) for each in tests if _number(each.right) is None]
    found = []
    for demand in demands:
        near = [each for each in tests if _is_about(demand, each.left, claim, is_alone)]
        near += [each for each in mirrors if _is_about(demand, each.left, claim, is_alone=False)]
        # Of the two ends of a range, a demand speaks of the one on its side.
        side = [each for each in near if (each.relation in _UPWARD) == (demand.relation in _UPWARD)]
        verdicts = [
            (each, _differs(demand, each, claim))
            for each in side or near * (not demand.is_interval)
        ]
        agreeing = [each for each, differs in verdicts if differs is False]
        # That demand may be the one that describes this check.
        if (
            len(near) == 1
            and is_alone
            and any(each.relation is demand.relation for each in agreeing)
        ):
            return
        for test, differs in verdicts if not agreeing and not demand.goes_on else ():
            if differs and not _is_computed(test.left, claim):
                found.append(_describe(demand, test, claim))
    yield from found


def _about_none(claim: Claim, demands: Sequence[Demand]) -> Iterator[Fault]:
    """A demand for None on `is not None`, and the other way round."""
    text, tests = claim.wording.text, list(_asked_by(claim.atoms))
    if len(claim.atoms) != 1 or len(tests) != 1 or len(demands) != 1:
        return
    (left, relation, right), demand = tests[0], demands[0]
    is_none = isinstance(right, ast.Constant) and right.value is None
    if not is_none or text[slice(*demand.object)].lower() != "none" or demand.goes_on:
        return
    wants_none = relation in (ast.Is, ast.Eq)
    is_named = places_of(last_name(left).lstrip("_") or FIELD, text[: demand.begin])
    # "Cannot be None when y is" may describe the `if` around the check.
    if is_named and wants_none != (demand.relation is ast.Eq):
        said, asked = ("not None", "None") if wants_none else ("None", "not None")
        yield Fault(f"the message demands '{said}', but the check asks for '{asked}'")


def _is_labelled(shown: Shown, value: ast.expr, claim: Claim) -> bool:
    before = claim.wording.text[: shown.at]
    return isinstance(value, (ast.Name, ast.Attribute)) and any(
        re.fullmatch(r"['`]? *(=|:|\(|\[|is) *[\['`]?", before[each.end :])
        for each in places_of(last_name(value).lstrip("_") or FIELD, before)
    )


def _swaps_expected(expected: Shown, received: Shown, claim: Claim) -> bool:
    """Only a constant is certain to be the expected side."""
    text = claim.wording.text
    if not _EXPECTED.search(text, 0, expected.at) or not _RECEIVED.search(text, 0, received.at):
        return False
    name = last_name(received.node)
    is_fixed = (len(name) > 1 and name.isupper()) or _number(received.node) is not None
    shapes = (shape_of(expected.node), shape_of(received.node))
    tests = _asked_by(claim.atoms)
    return is_fixed and any((shape_of(a), shape_of(b)) == shapes for a, _, b in tests)


def _in_values(claim: Claim) -> Iterator[Fault]:
    wording = claim.wording
    for first, second in combinations(wording.shown, 2):
        if last_name(first.node) == last_name(second.node) != "":
            continue
        if _is_labelled(first, second.node, claim) and _is_labelled(second, first.node, claim):
            text = "the message gives each of two values the other's name"
        elif _swaps_expected(first, second, claim) or _swaps_expected(second, first, claim):
            text = "the message swaps the expected and the received value"
        else:
            continue
        edits = wording.replace_value(first, wording.code_of(second))
        edits += wording.replace_value(second, wording.code_of(first))
        yield _fault(text, edits if len(edits) == 2 else [])


def inspect(site: Site, source: Source, style: Style) -> Fault | None:
    claim = claim_of(site, source) if site.message else None
    if not claim:
        return None
    demands = list(demands_in(claim.wording.text))
    faults = list(_in_values(claim))
    if demands:
        faults += [*_in_comparisons(claim, demands), *_about_none(claim, demands)]
    faults += wrong_choices.inspect(claim)
    return faults[0] if faults else None
