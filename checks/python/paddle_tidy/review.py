"""Runs the enabled checks on one file, and settles their fixes."""

from __future__ import annotations

import ast
from typing import Sequence, Union

from .facts.compilers import compiler_of
from .facts.entries import Entries
from .facts.operators import Slot, find_slots, judged_slots
from .findings import Fault, Finding, Fix, Level, Span
from .identities import identity_of
from .rules import (
    contradictory_message,
    format_args,
    glued_words,
    malformed_check,
    received_values,
    unchecked_axis,
    unchecked_divisor,
    unchecked_input,
    unchecked_rank,
    wrong_name,
    wrong_value,
)
from .suppressions import Suppressions
from .syntax.choices import choice_of
from .syntax.condition import failure_of
from .syntax.fingerprint import function_of, identify
from .syntax.message import outline_of
from .syntax.scopes import Scope, find_places
from .syntax.sites import Kind, Site, find_sites
from .syntax.source import Source
from .writing.guard import Unguarded
from .writing.style import Style

_Written = Union[ast.stmt, ast.expr, ast.arg]
_SLOT_NAME = "paddle-op-slot-name"
_MEND_FIRST = Fix(refusal="the message's format must be mended first")
# New values beside one of these faults would hide it.
_SLIP_CHECKS = {
    malformed_check.NAME: malformed_check.inspect,
    wrong_name.NAME: wrong_name.inspect,
    wrong_value.NAME: wrong_value.inspect,
    contradictory_message.NAME: contradictory_message.inspect,
}
# In the order in which their fixes are made.
_SITE_CHECKS = {
    format_args.NAME: format_args.inspect,
    **_SLIP_CHECKS,
    glued_words.NAME: glued_words.inspect,
    received_values.NAME: received_values.inspect,
}


def _settle(found: Sequence[Finding]) -> None:
    """One fix of a statement goes first, a safe one if any, and the others wait for its result."""
    if found and found[0].check == format_args.NAME:
        broken = found[0]
        broken.needs_recheck = True
        is_mended = bool(broken.fix.edits) and not broken.fix.risk
        for each in found:
            if each.check == received_values.NAME and each.fix.edits and not is_mended:
                each.fix = _MEND_FIRST
    fixable = sorted((each for each in found if each.fix.edits), key=lambda e: bool(e.fix.risk))
    for each in fixable:
        each.postponed = each is not fixable[0]
        each.needs_recheck |= not each.postponed and (
            len(found) > 1 or each.check != received_values.NAME
        )


class Review:
    def __init__(
        self,
        source: Source,
        style: Style,
        checks: Sequence[str],
        lowest: Level,
        with_dimensions: bool,
        is_generated: bool,
        is_test: bool,
        entries: Entries,
    ) -> None:
        self._lowest = lowest
        self._is_test = is_test
        self._source = source
        self._style = style
        self._checks = checks
        self._silenced = Suppressions(source)
        self.findings: list[Finding] = []
        # Every key of append_op, since only the program knows which are declared.
        self.slots: list[tuple[Slot, Finding]] = []
        self.calls = 0

        places = find_places(source.tree)
        for site in find_sites(places) if _SITE_CHECKS.keys() & checks else ():
            self._review_site(site)
        slots = find_slots(places, source)
        for given in unchecked_input.find_inputs(slots) if unchecked_input.NAME in checks else ():
            self._review_input(given)
        for slot in judged_slots(slots) if _SLOT_NAME in checks else ():
            self._review_slot(slot)
        for scope in places[0].scope.inwards() if places else ():
            self._review_function(scope, entries, with_dimensions)
        self._withhold_fixes(is_generated)

    def _finding(self, check: str, site: Site, fault: Fault) -> Finding:
        identity = identity_of(check, site, by_words=check == format_args.NAME)
        span = self._source.span(site.place.statement)
        return Finding(check, span, *fault, identity, outline_of(site.message))

    def _is_wanted(self, check: str, fault: Fault, nodes: Sequence[_Written]) -> bool:
        return fault.level <= self._lowest and not self._silenced.covers(check, nodes)

    def _fault(self, check: str, site: Site, nodes: Sequence[_Written]) -> Fault | None:
        # pytest shows the values of an assert by itself.
        if check == received_values.NAME and self._is_test and site.kind is Kind.ASSERT:
            return None
        fault = _SITE_CHECKS[check](site, self._source, self._style)
        # No user meets the errors of a test.
        if fault and check == received_values.NAME and self._is_test:
            fault = fault._replace(level=Level.STYLE)
        is_safe = fault and fault.fix.edits and not fault.fix.risk
        # A space leaves a literal a literal.
        if fault and is_safe and check != glued_words.NAME and compiler_of(site.scope):
            risk = f"{compiler_of(site.scope)} may compile this code, and refuse the new message"
            fault = fault._replace(fix=fault.fix._replace(risk=risk))
        return fault if fault and self._is_wanted(check, fault, nodes) else None

    def _review_site(self, site: Site) -> None:
        tests = [test for test, _ in failure_of(site)[-1:]]
        choice = choice_of(site)
        tests += [choice.pattern] if choice else []
        nodes: list[_Written] = [site.place.statement, *tests]
        faults = {
            check: self._fault(check, site, nodes)
            for check in _SITE_CHECKS
            if check in self._checks
        }
        if faults.get(received_values.NAME) and any(
            faults[check] if check in faults else self._fault(check, site, nodes)
            for check in _SLIP_CHECKS
        ):
            del faults[received_values.NAME]
        found = [self._finding(check, site, fault) for check, fault in faults.items() if fault]
        self.calls += bool(found) or site.kind in (Kind.ASSERT, Kind.RAISE)
        # New values would hide a broken format, whether or not its check is on.
        is_unseen = faults.get(received_values.NAME) and format_args.NAME not in faults
        if is_unseen and self._fault(format_args.NAME, site, nodes):
            found[-1].fix = _MEND_FIRST
        _settle(found)
        self.findings += found

    def _review_input(self, given: unchecked_input.Input) -> None:
        source, place = self._source, given.slot.place
        condition = f"{function_of(place)} {given.use.id}"
        fault = unchecked_input.inspect(given, source, self._style)
        parameter = place.scope.parameters[given.use.id]
        statements = (place.statement, given.slot.creation.statement)
        if fault and self._is_wanted(unchecked_input.NAME, fault, [parameter, *statements]):
            identity = identify(unchecked_input.NAME, condition)
            self.findings.append(
                Finding(unchecked_input.NAME, source.span(given.use), *fault, identity)
            )
            self.calls += 1

    def _review_function(self, scope: Scope, entries: Entries, with_dimensions: bool) -> None:
        source, style = self._source, self._style
        if self._lowest < Level.WARNING:
            return
        if unchecked_divisor.NAME in self._checks:
            for each in unchecked_divisor.inspect(scope, entries, with_dimensions, source, style):
                self._report(unchecked_divisor.NAME, each)
        for check, inspect in (
            (unchecked_rank.NAME, unchecked_rank.inspect),
            (unchecked_axis.NAME, unchecked_axis.inspect),
        ):
            if check in self._checks:
                for each in inspect(scope, entries, source, style):
                    self._report(check, each)

    def _report(self, check: str, found: Unguarded) -> None:
        source, place = self._source, found.place
        condition = f"{function_of(place)} {check} {found.value}"
        if self._is_wanted(check, found.fault, [found.node]):
            identity = identify(check, condition)
            self.findings.append(Finding(check, source.span(found.node), *found.fault, identity))
            self.calls += 1

    def _review_slot(self, slot: Slot) -> None:
        source = self._source
        if not self._silenced.covers(_SLOT_NAME, [slot.place.statement, slot.creation.statement]):
            condition = f"{slot.operator} {slot.is_output} {slot.name}"
            identity = identify(_SLOT_NAME, condition)
            self.slots.append(
                (
                    slot,
                    Finding(
                        _SLOT_NAME, source.span(slot.written), "", Fix(), Level.ERROR, identity
                    ),
                )
            )

    def _parses_with(self, findings: Sequence[Finding], within: Span | None = None) -> bool:
        edits = dict.fromkeys(edit for each in findings for edit in each.fix.edits)
        try:
            ast.parse(self._source.edited(edits, within))
        except SyntaxError:
            return False
        return True

    def _unparsable(self, fixable: Sequence[Finding]) -> list[Finding]:
        """The fix of a site stays within its statement, so only that is parsed."""
        sites = [each for each in fixable if each.check in _SITE_CHECKS]
        others = [each for each in fixable if each.check not in _SITE_CHECKS]
        suspects = others if others and not self._parses_with(others) else []
        return [
            *(each for each in sites if not self._parses_with([each], each.span)),
            *(each for each in suspects if not self._parses_with([each])),
        ]

    def _withhold_fixes(self, is_generated: bool) -> None:
        fixable = [each for each in self.findings if each.fix.edits]
        reason = "the file is generated" if is_generated else "the result would not parse"
        for each in fixable if is_generated else self._unparsable(fixable):
            each.fix, each.postponed = Fix(refusal=reason), False
