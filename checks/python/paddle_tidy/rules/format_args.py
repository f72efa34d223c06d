"""paddle-py-format-args: every placeholder gets its value, and every value its placeholder."""

from __future__ import annotations

import re
from typing import Iterator

from ..facts.printers import MAY_BREAK_PRINTER, any_str_may_break
from ..findings import Fault, Fix
from ..syntax.error_classes import MAY_READ_TEXT, Use
from ..syntax.message import alternatives_of, parts_of, words_of
from ..syntax.sites import Kind, Site
from ..syntax.source import Source
from ..writing.f_strings import with_f_strings
from ..writing.style import Style
from . import missing_f, stray_arguments, unraised, wrong_counts

NAME = "paddle-py-format-args"


def _faults_of(site: Site, source: Source, style: Style) -> Iterator[Fault | None]:
    yield stray_arguments.format_outside(site, source)
    yield stray_arguments.tuple_without_brackets(site, source)
    # A class that is given more, or has code of its own, may fill the placeholders itself.
    is_final = site.is_builtin or not (site.further_arguments or site.use_of_message is Use.READS)
    texts = [site.message, *(site.further_arguments if site.is_builtin else ())]
    for message in (each for text in texts if text for each in alternatives_of(text)):
        parts = parts_of(message)
        yield wrong_counts.inspect(site, parts, source)
        if is_final and re.search("[%{]", words_of(message)):
            yield missing_f.inspect(site, message, source, style)
            yield stray_arguments.never_formatted(site, parts, source)


def _risk(site: Site, fix: Fix, source: Source, style: Style) -> str:
    if site.kind is Kind.ELSEWHERE:
        return "this text is built even when no error is raised"
    if site.use_of_message is not Use.SHOWS:
        return MAY_READ_TEXT
    if any_str_may_break(site.scope.module):
        return MAY_BREAK_PRINTER
    old = source.text[slice(*source.span(site.message or site.place.statement))]
    is_mixed = style.may_fail_on_unicode(old + "".join(edit.text for edit in fix.edits))
    return "on Python 2, a value that is not ASCII may make it fail" if is_mixed else ""


def inspect(site: Site, source: Source, style: Style) -> Fault | None:
    if site.kind is Kind.DISCARD:
        return unraised.inspect(site, source)
    faults = filter(None, _faults_of(site, source, style))
    fault = min(faults, key=lambda each: each.level, default=None)
    if not fault or not fault.fix.edits:
        return fault
    fix = fault.fix._replace(risk=fault.fix.risk or _risk(site, fault.fix, source, style))
    if style.allows_f_strings:
        fix = with_f_strings(fix, source.span(site.place.statement), source)
    return fault._replace(fix=fix)
