"""paddle-py-format-args: every placeholder gets its value, and every value its placeholder."""

from __future__ import annotations

import re

from . import missing_f, stray_arguments, unraised, wrong_counts
from .findings import Fault
from .message import alternatives_of, parts_of, words_of
from .sites import Kind, Site
from .source import Source
from .style import Style

NAME = "paddle-py-format-args"
_ALWAYS_BUILT = "this text is built even when no error is raised"


def _inspect_message(site: Site, source: Source, style: Style) -> Fault | None:
    fault = stray_arguments.format_outside(site, source) or stray_arguments.tuple_without_brackets(
        site, source
    )
    for message in alternatives_of(site.message) if site.message else ():
        parts = parts_of(message)
        fault = fault or wrong_counts.inspect(site, parts, source)
        if site.is_builtin or not site.further_arguments:
            fault = fault or missing_f.inspect(site, message, source, style)
        if not fault and re.search("[%{]", words_of(message)):
            fault = stray_arguments.never_formatted(site, parts, source)
    return fault


def inspect(site: Site, source: Source, style: Style) -> Fault | None:
    if site.kind is Kind.DISCARD:
        return unraised.inspect(site, source)
    fault = _inspect_message(site, source, style)
    if fault and site.kind is Kind.ELSEWHERE:
        return fault._replace(fix=fault.fix._replace(risk=fault.fix.risk or _ALWAYS_BUILT))
    return fault
