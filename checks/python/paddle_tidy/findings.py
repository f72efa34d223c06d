"""What a check hands back. Offsets count the characters of `Source.text`."""

from __future__ import annotations

from dataclasses import dataclass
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


class Fault(NamedTuple):
    message: str
    fix: Fix = Fix(refusal="only the author knows what was meant")


class Identity(NamedTuple):
    """The hashes by which the gate pairs findings. checks/engine/Finding.h explains them."""

    condition: str
    essence: str
    wording: str
    function: str
    preceding: str


@dataclass
class Finding:
    check: str
    span: Span
    message: str
    fix: Fix
    identity: Identity
    # Its fix waits for another of the same statement.
    postponed: bool = False
    # After its fix, the statement may have more to mend.
    needs_recheck: bool = False
