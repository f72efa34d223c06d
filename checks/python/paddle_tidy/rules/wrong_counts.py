"""A `%` or `.format` whose placeholders and arguments disagree."""

from __future__ import annotations

import re
from typing import Sequence

from ..facts.disclosure import Disclosure
from ..findings import Edit, Fault, Fix, Level, Span, insert
from ..syntax.condition import failure_of
from ..syntax.message import FIELD, Part, is_literal, pieces_of, text_of
from ..syntax.placeholders import RAISES_ANOTHER, format_problem, only_loses_values, percent_problem
from ..syntax.sites import Site
from ..syntax.source import Source


def _problem(text: str, part: Part, site: Site) -> str:
    if part.percent:
        return percent_problem(text, part.percent.right, site.scope)
    return format_problem(text, part.format) if part.format else ""


def _swap_placeholders(text: str, part: Part, site: Site, source: Source) -> list[Edit]:
    """For `"%s".format(x)` and `"{}" % x`."""
    old, new = (r"\{}", "%s") if part.percent else ("%[sd]", "{}")
    has_more = "%" in re.sub(old, "", text) and not part.percent
    if not is_literal(part.template) or has_more or _problem(re.sub(old, new, text), part, site):
        return []
    pieces = pieces_of(part.template, source)
    edits = [
        Edit(Span(*(piece.body_span.begin + at for at in match.span())), new)
        for piece in pieces
        for match in re.finditer(old, piece.body)
    ]
    is_whole = len(edits) == len(re.findall(old, text)) and not any(p.is_f for p in pieces)
    return edits if is_whole else []


def _bracket_sum(parts: Sequence[Part], site: Site, source: Source) -> list[Edit]:
    """For `"a {}" + "b {}".format(x, y)`, which formats only its last term."""
    *heads, last = parts
    if not heads or not all(part.is_plain for part in heads) or not is_literal(last.template):
        return []
    span = Span(source.span(heads[0].node).begin, source.span(last.template).end)
    texts = [text_of(part.template) or "" for part in parts]
    has_more = any(token.text in "()" or token.text[0] in "fF" for token in source.code(span))
    if has_more or _problem("".join(texts), last, site):
        return []
    return [insert(span.begin, "("), insert(span.end, ")")]


def _inspect_last(site: Site, parts: Sequence[Part], source: Source) -> Fault | None:
    part = parts[-1]
    text = text_of(site.scope.resolved(part.template)) if part.percent or part.format else None
    # The value in an f-string may bring its own placeholders.
    if text is None or (FIELD in text and not re.search("[%{]", text)):
        return None
    problem = _problem(text, part, site)
    if not problem:
        return None
    edits = _bracket_sum(parts, site, source) or _swap_placeholders(text, part, site, source)
    if not edits:
        heads = "".join(text_of(each.node) or "" for each in parts[:-1])
        is_whole = part.format and only_loses_values(text, part.format) and "{" not in heads
        return Fault(problem, level=Level.WARNING if is_whole else Level.ERROR)
    # A `.format` that has only surplus arguments is the one fault that raises nothing.
    whole = "".join(text_of(each.template) or "" for each in parts)
    only_loses = part.format and not re.search(r"[{}]", whole.replace("{}", ""))
    is_safe = only_loses and text.count("{}") < len(getattr(part.format, "args", ()))
    if not is_safe:
        return Fault(problem, Fix(edits, RAISES_ANOTHER))
    disclosure = Disclosure(site, failure_of(site))
    objections = ((each, disclosure.objection(each)) for each in getattr(part.format, "args", ()))
    risks = (f"{source.one_line(each)} {objection}" for each, objection in objections if objection)
    return Fault(problem, Fix(edits, next(risks, "")))


def inspect(site: Site, parts: Sequence[Part], source: Source) -> Fault | None:
    inspected = (_inspect_last(site, parts[: index + 1], source) for index in range(len(parts)))
    faults = sorted(filter(None, inspected), key=lambda fault: fault.level)
    if not faults or not faults[0].fix.edits:
        return faults[0] if faults else None
    first = faults[0]
    edits = [edit for each in faults if each.fix.risk == first.fix.risk for edit in each.fix.edits]
    return first._replace(fix=first.fix._replace(edits=edits))
