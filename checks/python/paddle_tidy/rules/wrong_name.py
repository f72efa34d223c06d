"""paddle-py-wrong-name: a message names the variable or key that its check tested."""

from __future__ import annotations

import ast
import re
from typing import Iterator, Sequence

from ..facts.purity import is_pure
from ..findings import CHECK_MAY_BE_WRONG, Fault, Fix, Span
from ..syntax.fingerprint import shape_of
from ..syntax.scopes import names_in
from ..syntax.sites import Site
from ..syntax.source import Source
from ..wording.claims import Claim, claim_of
from ..wording.demands import subject_before
from ..wording.names import alludes_to, is_code, name_parts, places_of
from ..wording.subjects import PROPERTIES, Subject, are_related, key_of
from ..writing.style import Style

NAME = "paddle-py-wrong-name"
# What follows the name of the thing that is at fault.
_PREDICATE = re.compile(
    r"['\"`)\]]*(?:[(\[][\0\d-]+[)\]]| \0)?"
    r"(?:(?:'s |\.| )(?:shape|d?type|rank|size|length|value|dim\w*|arg\w*|option|param\w*))?\)?"
    r"(?: (?:in|of|for|and) [\w\0.'`()]+)? +"
    r"(?:got|does not|must|should|cannot|can't|can not|can only|needs?|has to|only|to be"
    r"|is (?:not|required|expected|missing|wrong|invalid))\b",
    re.I,
)
_COMPLAINT = re.compile(
    r"\b(invalid|unknown|unexpected|unsupported|illegal|expect(ed|s)?|rec[ei]{2}ved?|got)"
    r"( (value|type) (of|for))? ['\"`]*$",
    re.I,
)
_LABEL = re.compile(r"['\"`]?(?: ?[(=:\[]+ ?| is )['\"`]?(?=\0)")
_CONDITIONAL = re.compile(r"\b(when|if|while|since|because|unless|with|for)\b[^,.(]*$", re.I)
_MEMBER = re.compile(r"\b(in|(element|item|member|key|value|entry)s? of)( the)? ['\"`]*$", re.I)
# A variable may have such a name, but the word seldom means it.
_PROSE = {
    *PROPERTIES,
    "input",
    "inputs",
    "output",
    "value",
    "values",
    "tensor",
    "data",
    "dim",
    "it",
}


def _keys(claim: Claim) -> list[Subject]:
    """The `"rate"` of `"rate" in config` and of `hasattr(config, "rate")`."""
    nodes = []
    for node, _ in claim.atoms:
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.In, ast.NotIn)):
            nodes.append(node.left)
        elif isinstance(node, ast.Call):
            nodes += node.args
    return [Subject(each, (key_of(each),)) for each in nodes if key_of(each)]


def _own(claim: Claim) -> list[Subject]:
    """What its message is expected to name."""
    subjects = _keys(claim) or [each for each in claim.tested if not each.is_index]
    return list({each.path: each for each in subjects}.values())


def _is_accused(place: Span, claim: Claim) -> bool:
    """Whether the name stands where the message tells what is at fault."""
    text = claim.wording.text
    if _CONDITIONAL.search(text, 0, place.begin):
        return False
    label = _LABEL.match(text, place.end)
    shown = claim.wording.value_at(label.end()) if label else None
    if shown and any(map(claim.tests, claim.subjects_of(shown.node))):
        return True
    if place.begin <= 1 and is_code(place, text) and not shown:
        return True
    # An element has come from there by ways that are not all seen.
    is_element = (
        not any(map(claim.is_parameter, _own(claim)))
        or " in " in text[place.begin - 4 : place.begin]
    )
    if is_element and _MEMBER.search(text, 0, place.begin):
        return False
    return bool(_PREDICATE.match(text, place.end) or _COMPLAINT.search(text, 0, place.begin))


def _stems(name: str) -> set[str]:
    return {each.rstrip("s") or each for each in name_parts(name)}


def _is_foreign(named: Subject, claim: Claim) -> bool:
    """Whether it is neither tested nor another name for what is."""
    nodes = claim.expressions.values()
    spelled = " ".join(key_of(each) or getattr(each, "attr", "") for each in nodes)
    if places_of(named.name, spelled):
        return False
    for each in [*claim.tested, *_keys(claim)]:
        # A parameter has a name of its own, whatever else goes into it.
        closely = claim.is_parameter(each)
        if are_related(named, each, claim.site.place, closely) or named.name in each.path:
            return False
    # `x_shape` and `weights` may well be called "x" and "weight".
    return not any(_stems(named.name) <= _stems(" ".join(each.path)) for each in _own(claim))


def _unnamed(named: Subject, place: Span, claim: Claim) -> list[Subject]:
    """The tested things that the name at `place` may stand in for."""
    text, own = claim.wording.text, _own(claim)
    clause = text[subject_before(place.begin, text).begin : place.begin]
    clause += " " + " ".join(text[place.end :].split()[:1])
    if any(alludes_to(each.name, clause, apart_from=named.name) for each in own):
        return []
    # In "must be an Executor", the word is a class.
    rest = text[: place.begin] + re.sub(
        r"(?<![.:]) ['`]?[\w.]*\b[A-Z][a-z]\w+", " ", text[place.end :]
    )
    unnamed = [each for each in own if not places_of(each.name, rest)]
    if all(claim.is_parameter(each) for each in unnamed):
        return unnamed
    # Users do not know a local by its name, so the message may describe it.
    return [each for each in unnamed if not alludes_to(each.name, rest, apart_from=named.name)]


def _fault(named: Subject, mine: Sequence[Subject], evidence: str, claim: Claim) -> Fault:
    wording = claim.wording
    tested = " and ".join(claim.source.one_line(each.node) for each in mine)
    text = f"the message names '{named.name}', but the check tests {tested}; {evidence}"
    places = places_of(named.name, wording.text)
    edits = [edit for each in places for edit in wording.replace_words(each, mine[0].name)]
    # Where the values are the other's too, it is more likely the condition that is wrong.
    prints_it = any(each.path == named.path for each in claim.printed)
    is_clear = len(mine) == 1 and len(edits) == len(places) and not prints_it
    return Fault(text, Fix(edits, CHECK_MAY_BE_WRONG)) if is_clear else Fault(text)


def _places(named: Subject, claim: Claim) -> list[Span]:
    text = claim.wording.text
    is_prose = named.name.lower() in _PROSE
    places = [e for e in places_of(named.name, text) if " " not in text[slice(*e)]]
    are_parameters = all(claim.is_parameter(each) for each in (named, *_own(claim)))
    places = [
        e for e in places if not is_prose or is_code(e, text) or (are_parameters and not e.begin)
    ]
    return places if places and _is_foreign(named, claim) else []


def _copied(claim: Claim) -> Iterator[Fault]:
    text = claim.wording.text
    for other, theirs in ((each, one) for each in claim.neighbours() for one in _own(each)):
        for place in _places(theirs, claim):
            unnamed = _unnamed(theirs, place, claim)
            twins = [each for each in unnamed if claim.is_twin(each, other, theirs)]
            is_accused = _is_accused(place, claim)
            is_original = twins and places_of(theirs.name, other.wording.text)
            is_context = any(each.overlaps(theirs) for each in claim.context)
            if is_original and (is_accused or is_code(place, text) or text == other.wording.text):
                yield _fault(theirs, twins, f"copied from line {other.line}", claim)
            elif len(unnamed) == 1 and is_accused and (not is_context or _shows(unnamed, claim)):
                yield _fault(
                    theirs, unnamed, f"'{theirs.name}' is tested on line {other.line}", claim
                )


def _shows(subjects: Sequence[Subject], claim: Claim) -> bool:
    return any(each.path == printed.path for each in subjects for printed in claim.printed)


def _other_parameter(claim: Claim) -> Iterator[Fault]:
    for named in (
        e for name in claim.site.scope.parameters for e in claim.subjects_of(ast.Name(name))
    ):
        is_context = any(each.overlaps(named) for each in claim.context)
        for place in () if is_context else _places(named, claim):
            unnamed = _unnamed(named, place, claim)
            if len(unnamed) == 1 and claim.is_parameter(unnamed[0]) and _is_accused(place, claim):
                yield _fault(named, unnamed, "both are parameters", claim)


def _repeated(claim: Claim) -> Iterator[Fault]:
    """The check before it is the same, and a variable beside the tested one has none."""
    site, scope = claim.site, claim.site.scope
    place = site.place.parent if site.always_fails and site.place.parent else site.place
    earlier = next(claim.neighbours(), None)
    if not earlier or len(claim.failure) != 1 or not place.index:
        return
    same = (each for each in place.block[max(place.index - 2, 0) : place.index])
    twin = next((each for each in same if shape_of(each) == shape_of(place.statement)), None)
    between = place.block[place.index - 1]
    operands = [each for node, _ in claim.atoms for each in _operands(node)]
    if not twin or not all(is_pure(each, scope) for each in operands):
        return
    used = names_in(claim.failure[0].node)
    if between is twin:
        names = list(scope.parameters)
        candidates = [after for name, after in zip(names, names[1:]) if name in used]
    else:
        candidates = [getattr(each, "id", "") for each in getattr(between, "targets", ())]
        is_sibling = place.index > 2 and used & names_in(place.block[place.index - 3])
        candidates = candidates if is_sibling and not used & names_in(between) else []
    tests = (getattr(each.statement, "test", None) for each in scope.places)
    checked = {name for test in tests if test for name in names_in(test)}
    for name in (each for each in candidates if each and each not in checked):
        yield Fault(f"this check repeats line {twin.lineno}, and nothing tests '{name}'")


def _operands(atom: ast.expr) -> list[ast.expr]:
    if isinstance(atom, ast.Compare):
        return [atom.left, *atom.comparators]
    is_type_test = isinstance(atom, ast.Call) and getattr(atom.func, "id", "") == "isinstance"
    return getattr(atom, "args", [])[:1] if is_type_test else [atom]


def inspect(site: Site, source: Source, style: Style) -> Fault | None:
    claim = claim_of(site, source)
    if not claim:
        return None
    rules = [_copied, _other_parameter] if site.message and _own(claim) else []
    return next((fault for rule in [*rules, _repeated] for fault in rule(claim)), None)
