"""Runs the enabled checks on one file, and settles their fixes."""

from __future__ import annotations

import ast
from typing import Sequence

from . import format_args, received_values, unchecked_input
from .condition import failure_of
from .findings import Finding, Fix
from .fingerprint import function_of, hash_of, identify, shape_of
from .message import words_of
from .operators import Slot, find_slots, judged_slots
from .scopes import find_places
from .sites import Kind, Site, find_sites
from .source import Source
from .style import Style
from .suppressions import Suppressions

_SLOT_NAME = "paddle-op-slot-name"
_SITE_CHECKS = {
    format_args.NAME: format_args.inspect,
    received_values.NAME: received_values.inspect,
}


def _settle(found: Sequence[Finding]) -> None:
    """A message gains values only once its format is right."""
    if not found or found[0].check != format_args.NAME:
        return
    broken, *others = found
    broken.unsettles = True
    for each in (each for each in others if each.fix.edits):
        each.deferred = bool(broken.fix.edits) and not broken.fix.risk
        if not each.deferred:
            each.fix = Fix(refusal="the message's format must be mended first")


class Review:
    def __init__(
        self, source: Source, style: Style, checks: Sequence[str], is_generated: bool
    ) -> None:
        self._source = source
        self._style = style
        self._checks = checks
        self._silenced = Suppressions(source)
        self.findings: list[Finding] = []
        # Every key of append_op, since only the program knows which are declared.
        self.slots: list[tuple[Slot, Finding]] = []
        # The hashes of all conditions, faulty or not.
        self.conditions: list[str] = []
        self.calls = 0

        places = find_places(source.tree)
        for site in find_sites(places) if _SITE_CHECKS.keys() & checks else ():
            self._review_site(site)
        slots = find_slots(places)
        for given in unchecked_input.find_inputs(slots) if unchecked_input.NAME in checks else ():
            self._review_input(given)
        for slot in judged_slots(slots) if _SLOT_NAME in checks else ():
            self._review_slot(slot)
        self._withhold_fixes(is_generated)

    def _review_site(self, site: Site) -> None:
        source = self._source
        tests = [test for test, _ in failure_of(site)]
        # The last test stays the same when an `elif` is added before it.
        subject: ast.AST = tests[-1] if tests else site.error_class or site.place.statement
        condition = shape_of(subject)
        self.conditions.append(hash_of(condition))
        found = []
        for check, inspect in _SITE_CHECKS.items():
            fault = inspect(site, source, self._style) if check in self._checks else None
            if not fault:
                continue
            span = source.span(site.place.statement)
            if self._silenced.covers(check, [span, *map(source.span, tests[-1:])]):
                continue
            words = words_of(site.message)
            wording = shape_of(subject, with_names=False) + (words or function_of(site.place))
            essence = "" if tests and check == received_values.NAME else words
            identity = identify(check + essence, condition, wording, site.place, source)
            found.append(Finding(check, span, *fault, identity))
        self.calls += bool(found) or site.kind in (Kind.ASSERT, Kind.RAISE)
        _settle(found)
        self.findings += found

    def _review_input(self, given: unchecked_input.Input) -> None:
        source, place = self._source, given.slot.place
        condition = f"{function_of(place)} {given.use.id}"
        self.conditions.append(hash_of(condition))
        fault = unchecked_input.inspect(given, source, self._style)
        spans = [source.span(place.statement), source.span(place.scope.parameters[given.use.id])]
        if fault and not self._silenced.covers(unchecked_input.NAME, spans):
            wording = f"{given.slot.operator} {given.slot.name}"
            identity = identify(unchecked_input.NAME, condition, wording, place, source)
            self.findings.append(
                Finding(unchecked_input.NAME, source.span(given.use), *fault, identity)
            )
            self.calls += 1

    def _review_slot(self, slot: Slot) -> None:
        source = self._source
        spans = [source.span(each.statement) for each in (slot.place, slot.creation)]
        if not self._silenced.covers(_SLOT_NAME, spans):
            condition = f"{slot.operator} {slot.is_output} {slot.name}"
            identity = identify(_SLOT_NAME, condition, "", slot.place, source)
            self.slots.append(
                (slot, Finding(_SLOT_NAME, source.span(slot.written), "", Fix(), identity))
            )

    def _parses_with(self, findings: Sequence[Finding]) -> bool:
        edits = dict.fromkeys(edit for each in findings for edit in each.fix.edits)
        try:
            ast.parse(self._source.edited(edits))
        except SyntaxError:
            return False
        return True

    def _withhold_fixes(self, is_generated: bool) -> None:
        fixable = [each for each in self.findings if each.fix.edits]
        if not fixable or (
            not is_generated and self._parses_with([f for f in fixable if not f.deferred])
        ):
            return
        for each in fixable:
            if is_generated or not self._parses_with([each]):
                reason = "the file is generated" if is_generated else "the result would not parse"
                each.fix, each.deferred = Fix(refusal=reason), False
