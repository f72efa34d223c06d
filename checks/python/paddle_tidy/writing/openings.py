"""The words that lead from an author's text to the values that are appended to it."""

from __future__ import annotations

import re
from typing import NamedTuple

_RECEIVED = r"(rec(ei|ie|i)ve[sd]?|recevied)"
_CLAUSE = r"(^|[,.;:!(]|\b(but|however|while))\s*"
_LINK = r"( (is|are|was)\s*:?|\s*[:=])"
_ANNOUNCEMENTS = (
    # "..., but got", "but we found:"
    rf"{_CLAUSE}((we|you|it|now|actually|only) )*({_RECEIVED}|got|gets?|found|given)\s*[:=]?",
    # "expected 2 got", "bad size received:"
    rf"\b(got\s*:?|{_RECEIVED}\s*:)",
    # "but the received shape is", "got type:"
    rf"{_CLAUSE}(the |we )?({_RECEIVED}|got|actual)( [\w'`()]+){{1,4}}{_LINK}",
    # "but it is"
    r"\bbut( now)? (it is|it was|it's|is|was)\s*:?",
)
_ANNOUNCES_VALUES = re.compile(rf"({'|'.join(_ANNOUNCEMENTS)})$", re.IGNORECASE)
_CLOSERS = ".!?:;,\u3002\uff01\uff1f\uff1a"
_LONGEST_ENDING = 200


class Opening(NamedTuple):
    # Goes into the author's last literal.
    separator: str
    words: str


AFTER_A_VALUE = Opening("", ". But received ")


def opening_after(text: str) -> Opening:
    """An unfinished sentence is finished, and any other is followed by a new one."""
    ending = text.rstrip()[-_LONGEST_ENDING:]
    if not ending:
        return Opening("", "But received " if text else "Received ")
    space = "" if text[-1].isspace() else " "
    if _ANNOUNCES_VALUES.search(ending):
        return Opening(space, "")
    if re.search(r"\bbut$", ending, re.IGNORECASE):
        return Opening(space, "received ")
    if ending[-1] in ",;":
        return Opening(space, "but received ")
    return Opening("." * (bool(space) and ending[-1] not in _CLOSERS) + space, "But received ")
