"""paddle-py-wrong-value: a message prints the value that its check tested, and no sibling of it."""

from __future__ import annotations

import ast
import re
from enum import IntEnum
from typing import Iterator, NamedTuple

from ..facts.counts import integer_of
from ..facts.effects import index_of
from ..facts.purity import is_constant
from ..findings import CHECK_MAY_BE_WRONG, Fault, Fix
from ..syntax.condition import comparisons_of, is_isinstance
from ..syntax.fingerprint import shape_of
from ..syntax.message import FIELD
from ..syntax.scopes import last_name
from ..syntax.sites import Site
from ..syntax.source import Source
from ..wording.claims import Claim, claim_of
from ..wording.demands import SIGNS, demands_in
from ..wording.names import alludes_to, places_of
from ..wording.subjects import Subject, are_related, is_part_of, origins_of
from ..wording.text import Shown
from ..writing.style import Style

NAME = "paddle-py-wrong-value"
_ASPECT = r"(?:shape|dtype|data type|type|rank|ndim|size|length|len|value|dim\w*)"
_RECEIVED = r"\b(?:got|gets?|rec[ei]{2}ve[ds]?|found|given|actual(?:ly)?|but|current(?:ly)?)\b"
_FILLER = (
    rf"(?:[^\w\0.]|\b(?:is|was|are|it|its|s|the|an?|of|now|input|has|with|equals|to|{_ASPECT})\b)*"
)
_FAULTY = r"\b(?:invalid|unknown|unexpected|unsupported|illegal)\b"
_JUST_RECEIVED = re.compile(rf"(?<=\W)(?:{_RECEIVED}|, not\b){_FILLER}$", re.I)
_INDEX = re.compile(r"^[ijkn]$|(idx|index|id|dim|axis|key|name)$")
_COPIED_WORDS = 2
_LONGEST_LABEL = 20
# A value that is said to be the thing at fault.
_STATED = re.compile(r"(?:\b(?:is|are):?|\w ?[(=\[]) *[\[('\"`]?$", re.I)
_STATED_AFTER = re.compile(r"[\])'\"`]* *(?:must|should|is not|has no|does not|vs|!=) ", re.I)
_NAMING_LINKS = ("=", "==", "(", "(=", "is")
_IDENTIFIER = re.compile(r"(name|type|key|path|idx|index|id|api|rank)s?$")
# What may stand between a name and the value that it labels.
_LABEL_END = re.compile(
    rf"['\"`)]*(?:(?:'s |\.| ){_ASPECT})?\)?(?P<link> *=+| *:| ?\(=?| ?\[| is:?| was| )[ \[('\"`]*",
    re.I,
)


class _Role(IntEnum):
    """How surely the words around a value present it as the tested one."""

    # They speak of the value itself, on purpose.
    CONTEXT = 0
    UNKNOWN = 1
    # "The count is {}", or "{} must be".
    STATED = 2
    # It has the form of what was compared, or follows its name.
    MIRRORED = 3
    # "But got {}".
    RECEIVED = 4
    # "depth = {}".
    LABELLED = 5


class _Slip(NamedTuple):
    shown: Shown
    evidence: str
    # What should be printed there, if that is clear.
    meant: str = ""


def _parsed(code: str) -> ast.expr:
    return ast.parse(f"({code})", mode="eval").body


def _with_subject(shown: Shown, old: Subject, new: Subject, claim: Claim) -> str:
    """`len(y)` for `len(x)`."""
    written = claim.wording.code_of(shown)
    if not written or "{" in written:
        return ""
    code = Source(f"({written})".encode())
    nodes = (each for each in ast.walk(code.tree) if isinstance(each, ast.expr))
    spans = [code.span(each) for each in nodes if shape_of(each) == shape_of(old.node)]
    if len(spans) != 1:
        return ""
    return (
        code.text[1 : spans[0].begin]
        + claim.source.one_line(new.node)
        + code.text[spans[0].end : -1]
    )


def _is_shown(subject: Subject, claim: Claim) -> bool:
    return any(are_related(subject, each, claim.site.place, closely=True) for each in claim.printed)


def _label_link(shown: Shown, subject: Subject, claim: Claim) -> str:
    """The "=" or "is" by which the words before the value give it the subject's name."""
    before = claim.wording.text[: shown.at]
    ends = (_LABEL_END.fullmatch(before, each.end) for each in places_of(subject.name, before))
    return next((each["link"].strip(" :") or each["link"] for each in ends if each), "")


def _original(shown: Shown, printed: Subject, claim: Claim) -> Claim | None:
    """A check nearby that prints the same, and has reason to."""
    shape = shape_of(shown.node)
    testers = (each for each in claim.neighbours() if each.tests(printed))
    return next((e for e in testers if shape in (shape_of(v.node) for v in e.wording.shown)), None)


def _is_bound_of_demand(shown: Shown, claim: Claim) -> bool:
    demands = demands_in(claim.wording.text)
    return any(each.object.begin == shown.at and not each.goes_on for each in demands)


def _unshown(claim: Claim) -> list[Subject]:
    scope = claim.site.scope
    found = (
        each for each in claim.tested if not each.is_index and not is_constant(each.node, scope)
    )
    return list({each.path: each for each in found if not _is_shown(each, claim)}.values())


def _words_around(shown: Shown, claim: Claim) -> tuple[list[str], list[str]]:
    text = claim.wording.text
    return text[: shown.at].split()[-_COPIED_WORDS:], text[shown.at :].split()[: _COPIED_WORDS + 1]


def _is_worded_alike(shown: Shown, claim: Claim, original: Claim) -> bool:
    twins = (e for e in original.wording.shown if shape_of(e.node) == shape_of(shown.node))
    pairs = (zip(_words_around(shown, claim), _words_around(each, original)) for each in twins)
    return any(a == b and len(a) >= _COPIED_WORDS for pair in pairs for a, b in pair)


def _role_of(shown: Shown, printed: Subject, tested: Subject, meant: str, claim: Claim) -> _Role:
    text = claim.wording.text
    before = text[: shown.at].rpartition(FIELD)[2]
    link = _label_link(shown, tested, claim)
    # As in "shape[{i}]".
    if not link and re.search(r"\w\[$", before) and _INDEX.search(printed.name):
        return _Role.CONTEXT
    own = printed.path[0] if printed.name == tested.name else printed.name
    if places_of(own, before if link else text):
        return _Role.CONTEXT
    if not link and alludes_to(own, before[-_LONGEST_LABEL:], apart_from=tested.name):
        return _Role.UNKNOWN
    if link in _NAMING_LINKS or (link and re.search(f"{_RECEIVED}|{_FAULTY}", before, re.I)):
        return _Role.LABELLED
    if _JUST_RECEIVED.search(before):
        return _Role.RECEIVED
    is_bound = _is_bound_of_demand(shown, claim) and _is_compared(meant, claim)
    if link or is_bound or _mirrors_the_test(shown, printed, meant, claim):
        return _Role.MIRRORED
    is_stated = _STATED.search(before) or _STATED_AFTER.match(text, shown.at + 1)
    return _Role.STATED if is_stated else _Role.UNKNOWN


def _evidence(shown: Shown, printed: Subject, tested: Subject, meant: str, claim: Claim) -> str:
    """Why `tested` belongs where `printed` stands, or nothing."""
    place, role = claim.site.place, _role_of(shown, printed, tested, meant, claim)
    is_alike = _mirrors_the_test(shown, printed, meant, claim)
    is_named = bool(places_of(tested.name, claim.wording.text))
    # A cause of the tested value may be what the user needs to know.
    is_cause = any(are_related(printed, each, place) for each in claim.tested)
    is_plain = role is _Role.LABELLED or (role is _Role.RECEIVED and (is_named or is_alike))
    if role is _Role.CONTEXT or (is_cause and not is_plain):
        return ""
    # Such a value tells where the fault is, as a key does for its value.
    is_identifier = _IDENTIFIER.search(printed.name) or last_name(shown.node) in ("name", "type")
    is_cousin = bool(origins_of(printed, place) & origins_of(tested, place))
    original = _original(shown, printed, claim)
    if original:
        is_twin = claim.is_twin(tested, original, printed)
        is_copy = not is_cousin and _is_worded_alike(shown, claim, original)
        # In "item {index}", the name before the value is no label.
        is_placed = role >= (_Role.RECEIVED if is_identifier and not is_alike else _Role.MIRRORED)
        is_placed &= role >= _Role.RECEIVED or is_alike or not is_cousin
        if is_placed or is_twin or (is_copy and len(claim.wording.shown) == 1):
            return f"copied from line {original.line}"
    if is_alike and role >= _Role.MIRRORED:
        return f"{meant} is what failed"
    tester = next((each for each in claim.neighbours() if each.tests(printed)), None)
    least = _Role.RECEIVED if is_cousin or is_identifier else _Role.STATED
    if tester and role >= least:
        return f"the printed value is tested on line {tester.line}"
    # A local may only be a step towards the printed value, by ways that are not all seen.
    is_known = is_named or claim.is_parameter(tested)
    if is_identifier or role < _Role.RECEIVED or not is_known:
        return ""
    return (
        f"it is labelled '{tested.name}'"
        if role is _Role.LABELLED
        else "the text calls the printed value the received one"
    )


def _mirrors_the_test(shown: Shown, printed: Subject, meant: str, claim: Claim) -> bool:
    """As `len(y)` does for a test of `len(x)`, and `type(y)` for `isinstance(x, int)`."""
    if not meant or shown.node is printed.node:
        return False
    typed = re.fullmatch(r"type\((.+?)\)(\.__name__)?", meant)
    calls = (node for node, _ in claim.atoms if is_isinstance(node, claim.site.scope))
    checked = [shape_of(each.args[0]) for each in calls if isinstance(each, ast.Call)]
    if typed and "(" not in typed[1] and shape_of(_parsed(typed[1])) in checked:
        return True
    return _is_compared(meant, claim)


def _stranger(shown: Shown, claim: Claim) -> Iterator[_Slip]:
    """A value that the condition does not test stands where one of its values belongs."""
    subjects = [each for each in claim.subjects_of(shown.node) if not each.is_index]
    if len(subjects) != 1 or is_constant(subjects[0].node, claim.site.scope):
        return
    printed = subjects[0]
    if any(are_related(printed, each, claim.site.place, closely=True) for each in claim.tested):
        return
    missing = _unshown(claim)
    labelled = [each for each in missing if _label_link(shown, each, claim)]
    named = [each for each in missing if places_of(each.name, claim.wording.text)]
    candidates = labelled or named or missing
    for tested in candidates:
        meant = _with_subject(shown, printed, tested, claim)
        evidence = _evidence(shown, printed, tested, meant, claim)
        if evidence:
            text = f"the check tests {claim.source.one_line(tested.node)}; {evidence}"
            yield _Slip(shown, text, meant if len(candidates) == 1 else "")


def _whole_for_part(shown: Shown, claim: Claim) -> Iterator[_Slip]:
    """The type or length of a list is printed where that of its element was tested."""
    subjects = claim.subjects_of(shown.node)
    before = claim.wording.text[: shown.at].rpartition(FIELD)[2]
    if len(subjects) != 1 or claim.tests(subjects[0]):
        return
    printed, place = subjects[0], claim.site.place
    for tested in claim.tested:
        if not (is_part_of(tested, printed, place) or is_part_of(printed, tested, place)):
            continue
        meant = _with_subject(shown, printed, tested, claim)
        is_missing = all(claim.wording.code_of(each) != meant for each in claim.wording.shown)
        is_reported = _JUST_RECEIVED.search(before) or before.endswith(" is ")
        if is_missing and is_reported and _mirrors_the_test(shown, printed, meant, claim):
            yield _Slip(shown, f"{meant} is what failed", meant)


def _is_compared(code: str, claim: Claim) -> bool:
    return bool(code) and shape_of(_parsed(code)) in claim.expressions


def _counterparts(node: ast.expr, claim: Claim) -> Iterator[ast.expr]:
    """What the condition compares it with."""
    for left, relation, right in (test for atom in claim.atoms for test in comparisons_of(atom)):
        for mine, other in ((left, right), (right, left)):
            is_mine = relation in SIGNS and shape_of(mine) == shape_of(node)
            if is_mine and not is_constant(other, claim.site.scope):
                yield other


def _repeated(shown: Shown, claim: Claim) -> Iterator[_Slip]:
    """One value stands for two."""
    wording = claim.wording
    twins = [each for each in wording.shown if shape_of(each.node) == shape_of(shown.node)]
    subjects = [each for each in claim.subjects_of(shown.node) if not each.is_index]
    if len(twins) != 2 or len(subjects) != 1:
        return
    twin = twins[0] if twins[1] == shown else twins[1]
    printed = subjects[0]
    for other in (each for each in _unshown(claim) if _label_link(shown, each, claim)):
        if not _label_link(twin, other, claim) and not _label_link(shown, printed, claim):
            meant = _with_subject(shown, printed, other, claim)
            yield _Slip(shown, f"it is printed twice, once labelled '{other.name}'", meant)
    shapes = {shape_of(each.node) for each in wording.shown}
    for side in _counterparts(shown.node, claim):
        parts = [each for each in claim.subjects_of(side) if not each.is_index]
        is_sibling = shape_of(side, with_names=False) == shape_of(shown.node, with_names=False)
        is_hidden = not any(_is_shown(each, claim) for each in parts) or is_sibling
        between = wording.text[twins[0].at + 1 : twins[1].at]
        is_contrast = re.search(rf"{_RECEIVED}|^\W*(and|vs|[!=<>]=?)\W*$", between, re.I)
        if shown is twins[1] and is_contrast and is_hidden and shape_of(side) not in shapes:
            code = claim.source.one_line(side)
            yield _Slip(shown, f"it is printed twice, and {code}, its counterpart, never")


def _wrong_index(shown: Shown, claim: Claim) -> Iterator[_Slip]:
    node = shown.node
    if not isinstance(node, ast.Subscript) or integer_of(index_of(node)) is None:
        return
    printed = {shape_of(part) for each in claim.wording.shown for part in ast.walk(each.node)}
    siblings = [
        each
        for each in claim.expressions.values()
        if isinstance(each, ast.Subscript) and shape_of(each.value) == shape_of(node.value)
    ]
    if shape_of(node) in claim.expressions or len(siblings) != 1:
        return
    tested, own = integer_of(index_of(siblings[0])), integer_of(index_of(node))
    # `x[-1]` may be `x[2]`.
    if (
        tested is None
        or own is None
        or (tested < 0) != (own < 0)
        or shape_of(siblings[0]) in printed
    ):
        return
    before = claim.wording.text[: shown.at].rpartition(FIELD)[2]
    is_reported = re.search(_RECEIVED, before, re.I) or _is_bound_of_demand(shown, claim)
    if (is_reported or f"[{tested}]" in before) and f"[{own}]" not in before:
        code = claim.source.one_line(siblings[0])
        yield _Slip(shown, f"the check tests {code}", code)


def inspect(site: Site, source: Source, style: Style) -> Fault | None:
    claim = claim_of(site, source) if site.message else None
    if not claim:
        return None
    rules = (_repeated, _wrong_index, _stranger, _whole_for_part)
    slips = [slip for shown in claim.wording.shown for rule in rules for slip in rule(shown, claim)]
    if not slips:
        return None
    slip = max(slips, key=lambda each: bool(each.meant))
    code = claim.wording.code_of(slip.shown) or "another value"
    text = f"the message prints {code}, but {slip.evidence}"
    edits = claim.wording.replace_value(slip.shown, slip.meant) if slip.meant else []
    return Fault(text, Fix(edits, CHECK_MAY_BE_WRONG)) if edits else Fault(text)
