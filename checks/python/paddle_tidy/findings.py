"""What a check hands back. Offsets count the characters of `Source.text`."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple, Sequence


class Span(NamedTuple):
    begin: int
    end: int


class Edit(NamedTuple):
    span: Span
    text: str


def insert(offset: int, text: str) -> Edit:
    return Edit(Span(offset, offset), text)


class Fix(NamedTuple):
    edits: Sequence[Edit] = ()
    # Why it is unsafe, if it is.
    risk: str = ""
    # Why there are no edits.
    refusal: str = ""


class Level(IntEnum):
    """What a finding is worth, worst first."""

    # The check or its message is wrong.
    ERROR = 0
    # Whoever hits the failure lacks something that the fix supplies.
    WARNING = 1
    # That person learns nothing new.
    STYLE = 2


class Fault(NamedTuple):
    message: str
    fix: Fix = Fix(refusal="only the author knows what was meant")
    level: Level = Level.ERROR


class Identity(NamedTuple):
    """The hashes of its fingerprint. checks/engine/Finding.h explains them."""

    condition: str
    essence: str


@dataclass
class Finding:
    check: str
    span: Span
    message: str
    fix: Fix
    level: Level
    identity: Identity
    # The text of its message, by which the program finds the code that matches it.
    said: str = ""
    # After its fix, the statement may have more to mend.
    needs_recheck: bool = False
