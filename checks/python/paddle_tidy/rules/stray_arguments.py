"""Values that never reach the placeholders of a message, as they stand outside it."""

from __future__ import annotations

import ast
import re
from typing import Sequence

from ..findings import Edit, Fault, Fix, Span, insert
from ..syntax.condition import text_of_tests
from ..syntax.message import Part, is_literal, parts_of, pieces_of, text_of
from ..syntax.placeholders import PERCENT, RAISES_ANOTHER, format_problem, percent_count
from ..syntax.sites import Site, misplaced_error
from ..syntax.source import Source
from ..writing.style import indent_lines

_EMPTY_FIELD = re.compile(r"(?<![{$])\{\d?(![rs])?(:[.\d]*[dfgs])?}(?!})")
_PLAIN_PERCENT = re.compile(r"%(\(\w+\))?(\d*\.\d+f|[sirf]|\d*d)(?![a-zA-Z])")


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


def never_formatted(site: Site, parts: Sequence[Part], source: Source) -> Fault | None:
    fields = _unfilled_in(parts, source)
    is_quoted = all(each in text_of_tests(site, source) for each in fields)
    if not fields or (is_quoted and not _loose_arguments(site)):
        return None
    fault = Fault(f"{fields[0]} is never filled in, as no `%` or `.format` is applied to it")
    literal = parts[0].node
    if literal is not site.message or not isinstance(literal, ast.Constant):
        return fault
    is_percent = fields[0].startswith("%")
    arguments = list(_loose_arguments(site))
    if is_percent:
        is_complete = len(fields) == len(arguments) and "(" not in "".join(fields)
    else:
        is_complete = not format_problem(str(literal.value), ast.Call(literal, arguments, []))
    if not is_complete or not arguments:
        return fault
    edits = _apply_to_loose_arguments(site, literal, " % (" if is_percent else ".format(", source)
    risk = "the exception loses its further arguments, which a handler may read"
    return fault._replace(fix=Fix(edits, risk)) if edits else fault


def tuple_without_brackets(site: Site, source: Source) -> Fault | None:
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
    return fault._replace(fix=Fix(edits, RAISES_ANOTHER)) if is_bare else fault


def format_outside(site: Site, source: Source) -> Fault | None:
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
    return fault._replace(fix=Fix(edits, RAISES_ANOTHER))
