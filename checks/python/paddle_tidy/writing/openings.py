"""The words that lead from an author's text to the values that are appended to it."""

from __future__ import annotations

import re
from typing import NamedTuple

from .lexicon import Lexicon

_CLOSERS = ".!?:;,\u3002\uff01\uff1f\uff1a\uff0c\uff1b"
_CHINESE = re.compile("[\u4e00-\u9fff]")
_LONGEST_ENDING = 200


class Opening(NamedTuple):
    # Goes into the author's last literal.
    separator: str
    words: str


RECEIVED = "But received "
# After `axis += rank`, "received axis = -2" would name a value that nobody passed.
AS_IT_IS_NOW = "Here "


def opening_after(text: str, lexicon: Lexicon, lead: str) -> Opening:
    """An unfinished sentence is finished, and any other is followed by one that has `lead`."""
    ending = text.rstrip()[-_LONGEST_ENDING:]
    if not ending:
        return Opening("", lead if text or lead != RECEIVED else "Received ")
    space = "" if text[-1].isspace() else " "
    if lexicon.announcement.search(ending):
        return Opening(space, "")
    if re.search(r"\bbut$", ending, re.IGNORECASE):
        return Opening(space, "received ")
    if ending[-1] in ",;":
        return Opening(space, "but received ")
    if lead == RECEIVED and lexicon.outcome.search(ending):
        lead = "Received "
    if _CHINESE.match(ending[-1]):
        return Opening("\u3002" * bool(space) + space, lead)
    return Opening("." * (bool(space) and ending[-1] not in _CLOSERS) + space, lead)
