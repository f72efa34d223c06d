"""paddle-py-format-args: every placeholder gets its value, and every value its placeholder."""

from __future__ import annotations

import ast
import re
from typing import Sequence

from . import missing_f, unraised
from .findings import Edit, Fault, Fix, Span, insert
from .message import Part, alternatives_of, is_literal, parts_of, pieces_of, text_of, words_of
from .placeholders import PERCENT, format_problem, percent_count, percent_problem
from .sites import Kind, Site, misplaced_error
from .source import Source
from .style import Style, indent_lines

NAME = "paddle-py-format-args"
_RAISES_ANOTHER = "the broken format raises an exception of its own until then"
_ALWAYS_BUILT = "this text is built even when no error is raised"
_EMPTY_FIELD = re.compile(r"(?<![{$])\{\d?(![rs])?(:[.\d]*[dfgs])?}(?!})")
_PLAIN_PERCENT = re.compile(r"%(\.\d+f|[sdrf])(?![a-zA-Z])")


def _problem(text: str, part: Part, site: Site) -> str:
    if part.percent:
        return percent_problem(text, part.percent.right, site.scope)
    return format_problem(text, part.format) if part.format else ""


def _swap_placeholders(text: str, part: Part, site: Site, source: Source) -> list[Edit]:
    """For `"%s".format(x)` and `"{}" % x`."""
    old, new = (r"\{}", "%s") if part.percent else ("%[sd]", "{}")
    if not is_literal(part.template) or _problem(re.sub(old, new, text), part, site):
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


def _wrong_count(site: Site, parts: Sequence[Part], source: Source) -> Fault | None:
    for index, part in enumerate(parts):
        is_formatted = part.percent or part.format
        text = text_of(site.scope.resolved(part.template)) if is_formatted else None
        problem = _problem(text, part, site) if text is not None else ""
        if text is None or not problem:
            continue
        edits = _bracket_sum(parts[: index + 1], site, source)
        edits = edits or _swap_placeholders(text, part, site, source)
        if not edits:
            return Fault(problem)
        # A `.format` that has only surplus arguments is the one fault that raises nothing.
        whole = "".join(text_of(each.template) or "" for each in parts[: index + 1])
        only_loses = part.format and not re.search(r"[{}]", whole.replace("{}", ""))
        is_safe = only_loses and text.count("{}") < len(getattr(part.format, "args", ()))
        return Fault(problem, Fix(edits, "" if is_safe else _RAISES_ANOTHER))
    return None


def _unfilled_in(parts: Sequence[Part], source: Source) -> list[str]:
    literals = [part.node for part in parts if part.is_plain]
    text = "".join(text_of(each) or "" for each in literals)
    percents = [each[0] for each in PERCENT.finditer(text) if each[0] != "%%"]
    # Any other conversion, as in %Y-%m-%d, shows that the text speaks of a format.
    if percents and percents == [each[0] for each in _PLAIN_PERCENT.finditer(text)]:
        return percents
    pieces = [piece for each in literals for piece in pieces_of(each, source) if not piece.is_f]
    return [each[0] for piece in pieces for each in _EMPTY_FIELD.finditer(piece.body)]


def _loose_arguments(site: Site) -> Sequence[ast.expr]:
    """Those that went to the exception, and may be meant for its message."""
    call = site.error
    if not isinstance(call, ast.Call) or not site.is_builtin or call.keywords:
        return ()
    return () if any(isinstance(each, ast.Starred) for each in call.args) else call.args[1:]


def _apply_to_loose_arguments(
    site: Site, literal: ast.expr, opener: str, source: Source
) -> list[Edit]:
    arguments = _loose_arguments(site)
    end = source.span(literal).end
    comma = re.compile(r" *, *").match(source.text, end)
    if not comma:
        return []
    last = source.span(arguments[-1]).end
    edits = [Edit(Span(*comma.span()), opener)]
    if source.after(comma.end()):
        return [*edits, insert(last, ",)" if "%" in opener and len(arguments) == 1 else ")")]
    indentation = source.indentation(end)
    closing = insert(last, f",\n{indentation})")
    return [*edits, *indent_lines(Span(comma.end(), last), indentation, source), closing]


def _never_formatted(site: Site, parts: Sequence[Part], source: Source) -> Fault | None:
    # The class may format its arguments itself.
    if site.further_arguments and not site.is_builtin:
        return None
    fields = _unfilled_in(parts, source)
    if not fields:
        return None
    fault = Fault(f"{fields[0]} is never filled in, as no `%` or `.format` is applied to it")
    literal = parts[0].node
    if literal is not site.message or not isinstance(literal, ast.Constant):
        return fault
    is_percent = fields[0].startswith("%")
    arguments = list(_loose_arguments(site))
    if is_percent:
        is_complete = len(fields) == len(arguments)
    else:
        is_complete = not format_problem(str(literal.value), ast.Call(literal, arguments, []))
    if not is_complete or not arguments:
        return fault
    edits = _apply_to_loose_arguments(site, literal, " % (" if is_percent else ".format(", source)
    takes_anything = not re.search(r"%[^sr%]" if is_percent else r"\{\d*[^\d}]", str(literal.value))
    risk = "" if takes_anything else "a value may not suit its placeholder"
    return fault._replace(fix=Fix(edits, risk)) if edits else fault


def _tuple_without_brackets(site: Site, source: Source) -> Fault | None:
    """For `ValueError("%s %s" % a, b)`."""
    percent = parts_of(site.message)[-1].percent if site.message else None
    arguments = _loose_arguments(site)
    if not percent or not arguments or isinstance(percent.right, ast.Tuple):
        return None
    if percent_count(text_of(percent.left) or "") != 1 + len(arguments):
        return None
    edits = [
        insert(source.span(percent.right).begin, "("),
        insert(source.span(arguments[-1]).end, ")"),
    ]
    is_bare = source.span(percent.right).end == source.span(percent).end
    fault = Fault("`%` takes only the first value; the others go to the exception")
    return fault._replace(fix=Fix(edits, _RAISES_ANOTHER)) if is_bare else fault


def _format_outside(site: Site, source: Source) -> Fault | None:
    inner = misplaced_error(site)
    if not inner or not site.error:
        return None
    fault = Fault("the format is applied to the exception, not to its message")
    message = inner.args[0] if len(inner.args) == 1 and not inner.keywords else None
    if not message or not is_literal(message):
        return fault
    tail = Span(source.span(message).end, source.span(inner).end)
    if not re.fullmatch(r"\s*\)", source.text[tail.begin : tail.end]):
        return fault
    edits = [
        Edit(tail, ""),
        insert(source.span(site.error).end, source.text[tail.begin : tail.end]),
    ]
    return fault._replace(fix=Fix(edits, _RAISES_ANOTHER))


def _inspect_message(site: Site, source: Source, style: Style) -> Fault | None:
    fault = _format_outside(site, source) or _tuple_without_brackets(site, source)
    for message in alternatives_of(site.message) if site.message else ():
        parts = parts_of(message)
        fault = fault or _wrong_count(site, parts, source)
        if site.is_builtin or not site.further_arguments:
            fault = fault or missing_f.inspect(site, message, source, style)
        if not fault and re.search("[%{]", words_of(message)):
            fault = _never_formatted(site, parts, source)
    return fault


def inspect(site: Site, source: Source, style: Style) -> Fault | None:
    if site.kind is Kind.DISCARD:
        return unraised.inspect(site, source)
    fault = _inspect_message(site, source, style)
    if fault and site.kind is Kind.ELSEWHERE:
        return fault._replace(fix=fault.fix._replace(risk=fault.fix.risk or _ALWAYS_BUILT))
    return fault
