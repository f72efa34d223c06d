"""Runs the enabled checks on one file, and settles their fixes."""

from __future__ import annotations

import ast
from typing import Sequence, Union

from .claims.routines import describe, find_labels
from .encoding import encode
from .facts.compilers import compiler_of
from .facts.entries import Entries
from .facts.operators import Slot, find_slots, judged_slots
from .findings import Fault, Finding, Fix, Level, Span
from .identities import identity_of
from .rules import (
    format_args,
    malformed_check,
    received_values,
    unchecked_axis,
    unchecked_divisor,
    unchecked_input,
    unchecked_rank,
)
from .suppressions import Suppressions
from .syntax.choices import choice_of
from .syntax.condition import failure_of
from .syntax.error_classes import MAY_READ_TEXT, Use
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
_SITE_CHECKS = {
    format_args.NAME: format_args.inspect,
    malformed_check.NAME: malformed_check.inspect,
    received_values.NAME: received_values.inspect,
}
# The program judges these, by its topics in this order.
_WORDING_CHECKS = (
    "paddle-py-wrong-name",
    "paddle-py-wrong-value",
    "paddle-py-contradictory-message",
    "paddle-py-glued-words",
    malformed_check.NAME,
)


def _risk_of_new_words(site: Site) -> str:
    if site.kind is Kind.ELSEWHERE:
        return "this text is not raised here, so other code may match it"
    return "" if site.use_of_message is Use.SHOWS else MAY_READ_TEXT


def _lines_of(site: Site) -> list[_Written]:
    """Where a comment may silence it."""
    choice = choice_of(site)
    tests = [test for test, _ in failure_of(site)[-1:]]
    return [site.place.statement, *tests, *([choice.pattern] if choice else [])]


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
        reads_words = not {*_WORDING_CHECKS, received_values.NAME}.isdisjoint(checks)
        sites = find_sites(places) if reads_words or _SITE_CHECKS.keys() & checks else []
        for site in sites:
            self._review_site(site)
        described = [*sites, *find_labels(places)] if reads_words else []
        self.claims = encode(is_generated) + describe(described, source, self._report_of)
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
        if fault and is_safe and compiler_of(site.scope):
            risk = f"{compiler_of(site.scope)} may compile this code, and refuse the new message"
            fault = fault._replace(fix=fault.fix._replace(risk=risk))
        return fault if fault and self._is_wanted(check, fault, nodes) else None

    def _report_of(self, site: Site) -> bytes:
        """What a finding of the program needs, beside its claim."""
        nodes = _lines_of(site)
        is_counted = site.kind in (Kind.ASSERT, Kind.RAISE)
        condition = identity_of("", site, by_words=False).condition
        parts = [encode(condition, outline_of(site.message), _risk_of_new_words(site), is_counted)]
        for check in _WORDING_CHECKS:
            essence = identify(check, "").essence
            parts.append(encode(check, essence, self._silenced.covers(check, nodes)))
        return b"".join(parts)

    def _review_site(self, site: Site) -> None:
        nodes = _lines_of(site)
        faults = {
            check: self._fault(check, site, nodes)
            for check in _SITE_CHECKS
            if check in self._checks
        }
        # New values would hide another fault, whether or not its check is on.
        lack = faults.get(received_values.NAME)
        if lack and self._fault(malformed_check.NAME, site, nodes):
            del faults[received_values.NAME]
        elif lack and (broken := self._fault(format_args.NAME, site, nodes)):
            is_mended = format_args.NAME in faults and broken.fix.edits and not broken.fix.risk
            if lack.fix.edits and not is_mended:
                faults[received_values.NAME] = lack._replace(fix=_MEND_FIRST)
        found = [self._finding(check, site, fault) for check, fault in faults.items() if fault]
        for each in found:
            each.needs_recheck = each.check != received_values.NAME
        self.calls += bool(found) or site.kind in (Kind.ASSERT, Kind.RAISE)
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
            each.fix = Fix(refusal=reason)
