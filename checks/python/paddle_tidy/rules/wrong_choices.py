"""A message that offers a value or a type which its check rejects."""

from __future__ import annotations

import ast
import re
from typing import Iterator

from ..findings import Fault
from ..syntax.condition import comparisons_of, is_isinstance
from ..wording.claims import Claim

_OFFER = r"\b(?:must|should|can only|only|expect(?:ed|s)?)\b(?! not)"
_QUOTED = r"""['"`]\w+['"`]"""
_OPTIONS = re.compile(rf"{_OFFER}[\w :]*?[\[({{ ]+({_QUOTED}(?:(?:,? or |,? and |, ?){_QUOTED})+)")
_TYPE_WORDS = {
    "bool": "bool|boolean",
    "dict": "dict|dictionary",
    "float": "float",
    "int": "int|integer",
    "list": "list",
    "set": "set",
    "str": "str|string",
    "tuple": "tuple",
}
_TYPE = "|".join(_TYPE_WORDS.values())
_ONE_TYPE = re.compile(
    rf"\b(?:must|should) be (?:an? )?['`]?({_TYPE})['`]?(?: type)?(?:\.|$|,? but)", re.I
)


def _is_only_test(value: ast.expr, claim: Claim) -> bool:
    """Otherwise a branch before or around the check may have taken the other choices."""
    paths = {each.path for each in claim.subjects_of(value)}
    others = [*claim.context, *(e for other in claim.neighbours() for e in other.tested)]
    own = len(claim.tested) if claim.site.always_fails else 0
    return not claim.site.place.scope.bindings.keys() & {each[0] for each in paths} and not any(
        each.path in paths for each in others[own:]
    )


def _values(claim: Claim) -> Iterator[Fault]:
    offer = _OPTIONS.search(claim.wording.text)
    for left, relation, right in comparisons_of(claim.atoms[0]) if offer else ():
        allowed = [getattr(each, "value", None) for each in getattr(right, "elts", ())]
        if not offer or relation is not ast.NotIn or not all(isinstance(e, str) for e in allowed):
            continue
        known = {str(each).lower() for each in allowed}
        offered = re.findall(r"['\"`](\w+)['\"`]", offer[1])
        rejected = [each for each in offered if each.lower() not in known and each != "None"]
        if rejected and len(rejected) < len(offered) and _is_only_test(left, claim):
            yield Fault(f"the message offers '{rejected[0]}', but the check rejects it")


def _types(claim: Claim) -> Iterator[Fault]:
    (node, truth), text = claim.atoms[0], claim.wording.text
    offer = _ONE_TYPE.search(text)
    if (
        not offer
        or truth
        or not isinstance(node, ast.Call)
        or not is_isinstance(node, claim.site.scope)
    ):
        return
    value, classes = node.args
    names = [getattr(each, "id", "") for each in getattr(classes, "elts", [classes])]
    if not set(names) <= _TYPE_WORDS.keys():
        return
    is_said = any(re.search(rf"\b({_TYPE_WORDS[each]})\b", text, re.I) for each in names)
    # A bool is an int, and "list" is loosely said of any sequence.
    is_close = {offer[1].lower(), *names} <= {"bool", "boolean", "int"} or {
        offer[1].lower(),
        *names,
    } <= {"list", "tuple"}
    if not is_said and not is_close and _is_only_test(value, claim):
        tested = claim.source.one_line(classes)
        yield Fault(f"the message demands '{offer[1]}', but the check asks for {tested}")


def inspect(claim: Claim) -> list[Fault]:
    return [*_values(claim), *_types(claim)] if len(claim.atoms) == 1 else []
