"""Reads what a message asks for, such as "must not be less than 2"."""

from __future__ import annotations

import ast
import re
from typing import Iterator, NamedTuple

from ..findings import Span
from ..syntax.condition import OPPOSITES

SIGNS: dict[type[ast.cmpop], str] = {
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Lt: "<",
    ast.LtE: "<=",
}
_MORE = r"(?:greater|great|grater|larger|large|bigger|more|higher)"
_LESS = r"(?:less|smaller|lower|fewer)"
_EQUAL = r"equals?(?: (?:to|with|than|then))?"
_THAN = r"th[ae]n"
# The first that matches counts.
_PHRASES: list[tuple[type[ast.cmpop], str]] = [
    (ast.GtE, rf">=|at least|{_MORE}(?: {_THAN})?(?: or | and |/| ){_EQUAL}"),
    (ast.LtE, rf"<=|at most|{_LESS}(?: {_THAN})?(?: or | and |/| ){_EQUAL}"),
    (ast.GtE, rf"{_EQUAL} or {_MORE}(?: {_THAN})?"),
    (ast.LtE, rf"{_EQUAL} or {_LESS}(?: {_THAN})?"),
    (ast.Gt, rf">|above|exceed|{_MORE} {_THAN}"),
    (ast.Lt, rf"<|below|{_LESS} {_THAN}"),
    (ast.NotEq, "!="),
    (ast.Eq, rf"==|(?:the )?same (?:as|with)|{_EQUAL}"),
]
_SIGN_WORDS: dict[str, type[ast.cmpop]] = {
    "positive": ast.Gt,
    "negative": ast.Lt,
    "nonnegative": ast.GtE,
    "nonpositive": ast.LtE,
    "nonzero": ast.NotEq,
}
_VERB = re.compile(
    r"\b(?:(?P<cannot>cannot|can't|can not|shouldn't|mustn't)|should|must|shall"
    r"|(?:expected|needs?|required|has|have) to|expect(?:ed|s)? (?!\d)[\w.'`]+(?: to(?= be))?)"
    r"(?P<never> not| never)?(?P<be> be\b)?(?: (?:have|has|contains?)\b)? *",
    re.I,
)
_NEGATION = re.compile(r"(?:(not|no) +)?(?:strictly )?", re.I)
_SIGN_WORD = re.compile(r"(?:an? )?((?:non[- ]?)?(?:positive|negative)|non[- ]?zero)\b", re.I)
_SMALL_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six")
_OBJECT = re.compile(r" *['\"`]?(-?\d+(?:\.\d+)?(?:e-?\d+)?|[A-Za-z_]\w*(?:\.\w+)*|\0)['\"`]?")
_INTERVAL = re.compile(
    r"(?:with)?in (?:the )?(?:range |interval )?(?:of )?"
    r"(?P<opening>[\[(])(?P<low>[-\w.\0]+), ?(?P<high>[-\w.\0]+)(?P<closing>[\])])"
)
# As in "2 or 3", "2 * n" and "1, 2".
_GOES_ON = re.compile(
    r" *(?:[*+/^~]|[-,] *[\d\0]|- \w|\[|x\d"
    r"|(?:-?d\b[\w ]*?)?,? *(?:or|x|times|less|more|greater|larger|smaller|to|except|unless)\b)",
    re.I,
)


class Demand(NamedTuple):
    relation: type[ast.cmpop]
    # The place of its "must".
    begin: int
    # The words of the relation. They are empty in "must be 2".
    phrase: Span
    # What it is compared with. For "positive" that is the phrase itself.
    object: Span
    number: float | None
    # As in "cannot be less than", where new words for the phrase would be negated too.
    has_distant_negation: bool
    # Whether more follows that may change its meaning.
    goes_on: bool

    @property
    def is_interval(self) -> bool:
        """One end of "in [0, 1)", which is its phrase."""
        return self.phrase.begin < self.object.begin < self.phrase.end


def number_of(word: str) -> float | None:
    if word.lower() in _SMALL_NUMBERS:
        return _SMALL_NUMBERS.index(word.lower())
    # A float would round a long integer.
    if re.fullmatch(r"-?\d{1,99}", word):
        return int(word)
    return float(word) if re.fullmatch(r"-?\d+(\.\d+)?(e-?\d+)?", word) else None


def _phrase_at(text: str, at: int) -> tuple[type[ast.cmpop], int] | None:
    for relation, pattern in _PHRASES:
        found = re.compile(pattern.replace(" ", " +"), re.I).match(text, at)
        if found and not (found[0][-1].isalpha() and text[found.end() :][:1].isalpha()):
            return relation, found.end()
    return None


def _demand_after(verb: re.Match[str], text: str) -> Demand | None:
    negation = _NEGATION.match(text, verb.end())
    at = negation.end() if negation else verb.end()
    is_distant = bool(verb["cannot"] or verb["never"])
    sign = _SIGN_WORD.match(text, at)
    number: float | None
    if sign:
        relation = _SIGN_WORDS[re.sub("[- ]", "", sign[1].lower())]
        phrase = target = Span(*sign.span(1))
        is_distant |= at > verb.end()
        number, goes_on = 0, bool(re.match(r"[^.;]*?\b(or|except|unless)\b", text[sign.end() :]))
    else:
        relation, end = _phrase_at(text, at) or (ast.Eq, at)
        found = _OBJECT.match(text, end)
        if not found or (end == at and not verb["be"]):
            return None
        phrase, target = Span(verb.end(), end), Span(*found.span(1))
        number, goes_on = number_of(found[1]), bool(_GOES_ON.match(text, found.end()))
    if bool(verb["cannot"] or verb["never"]) != bool(negation and negation[1]):
        relation = OPPOSITES[relation]
    return Demand(relation, verb.start(), phrase, target, number, is_distant, goes_on)


def _ends_of_interval(verb: re.Match[str], text: str) -> list[Demand]:
    found = _INTERVAL.match(text, verb.end())
    if not found or verb["cannot"] or verb["never"]:
        return []
    lower = ast.GtE if found["opening"] == "[" else ast.Gt
    upper = ast.LtE if found["closing"] == "]" else ast.Lt
    whole = Span(verb.end(), found.end())
    goes_on = bool(_GOES_ON.match(text, found.end()))
    return [
        Demand(
            relation,
            verb.start(),
            whole,
            Span(*found.span(end)),
            number_of(found[end]),
            False,
            goes_on,
        )
        for relation, end in ((lower, "low"), (upper, "high"))
    ]


def demands_in(text: str) -> Iterator[Demand]:
    for verb in _VERB.finditer(text):
        # As in "is not expected to be" and "expected a < b to be false".
        is_denied = text.endswith(("not ", "n't "), 0, verb.start())
        if not is_denied and " to be false" not in text:
            yield from _ends_of_interval(verb, text) or filter(None, [_demand_after(verb, text)])


def subject_before(at: int, text: str) -> Span:
    """The words from the start of the clause up to `at`."""
    starts = re.finditer(r"[.;!]\s|[,:]\s|\b(?:but|so|then)\b", text[:at])
    return Span(max((each.end() for each in starts), default=0), at)
