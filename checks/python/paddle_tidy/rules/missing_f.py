"""Fields such as `{name}` in a literal that lacks its `f`."""

from __future__ import annotations

import ast
import builtins
import re
from typing import Iterator, NamedTuple, Sequence

from ..facts.printable import Printer
from ..findings import Edit, Fault, Fix, Span, insert
from ..syntax.condition import failure_of, text_of_tests
from ..syntax.message import Part, Piece, alternatives_of, is_literal, parts_of, pieces_of, text_of
from ..syntax.nodes import walk
from ..syntax.scopes import Scope, is_bound, last_name, names_in
from ..syntax.sites import Site
from ..syntax.source import Source
from ..writing.sentence import CLASHES_IN_FIELD
from ..writing.style import Style

# A named escape, a doubled brace, a shell variable, a field, or a lone brace.
_BRACES = re.compile(r"\\N\{[^}]*}|\{\{|}}|\$\{[^{}]*}|\{(?P<field>[^{}\\#\n]*)}|[{}]")
_SPEC = re.compile(r"([^ ]?[<>=^])?[-+]?#?\d*[,_]?(\.\d+)?[bdeEfFgGosxX%]?")
_FIELD_LIKE = re.compile(r"\{[\w.]*([([!].*)?}")
_NAMES_FIELD = re.compile(r"\W*(placeholder|field|marker|slot|tag|variable)")
_MAY_FAIL = "may act or fail"
_FORMS = (ast.Name, ast.Attribute, ast.Subscript, ast.Call, ast.BinOp, ast.IfExp)


class Field(NamedTuple):
    part: Part
    piece: Piece
    span: Span
    text: str
    node: ast.expr
    conversion: int
    has_spec: bool


def _read(text: str, scope: Scope) -> ast.FormattedValue | None:
    """Nothing for prose such as `{a, b}` or `{key: value}`, or for names out of scope."""
    try:
        field = getattr(ast.parse(f"f'''{{{text}}}'''", mode="eval").body, "values", [None])[-1]
    except (SyntaxError, ValueError):
        return None
    if not isinstance(field, ast.FormattedValue) or not isinstance(field.value, _FORMS):
        return None
    if field.format_spec and not _SPEC.fullmatch(text_of(field.format_spec) or ""):
        return None
    node = field.value
    called = {last_name(each.func) for each in walk(node) if isinstance(each, ast.Call)}
    names = names_in(node) - {name for name in called if hasattr(builtins, name)}
    if not names or not all(map(scope.owner_of, names)) or text != text.strip():
        return None
    # {Variable} may well be a set of one class.
    is_prose = (
        isinstance(node, ast.Name) and not scope.is_variable(node.id) and not node.id.isupper()
    )
    return None if is_prose else field


def _fields_of(part: Part, scope: Scope, source: Source) -> Iterator[Field]:
    for piece in pieces_of(part.template, source):
        for match in () if piece.is_f else _BRACES.finditer(piece.body):
            field = _read(match["field"], scope) if match["field"] else None
            if field:
                span = Span(*(piece.body_span.begin + at for at in match.span()))
                has_spec = bool(field.format_spec)
                yield Field(
                    part, piece, span, match["field"], field.value, field.conversion, has_spec
                )


def find_fields(message: ast.expr, scope: Scope, source: Source) -> list[Field]:
    return [
        field
        for alternative in alternatives_of(message)
        for part in parts_of(alternative)
        if is_literal(part.template) and not part.format and "{" in (text_of(part.template) or "")
        for field in _fields_of(part, scope, source)
    ]


def _is_inside_name(field: Field, source: Source) -> bool:
    """As in "part-{n}.bin"."""
    before, after = source.text[field.span.begin - 1], source.text[field.span.end :][:2]
    return bool(re.match(r"[\w/.-]", before) or re.match(r"[_/]|[.-]\w", after))


def _is_announced(field: Field, site: Site, source: Source, style: Style) -> bool:
    """Whether it stands for a value, where "must contain {name}" speaks of a field."""
    before = source.text[source.span(field.part.node).begin : field.span.begin]
    tested = {name for test, _ in failure_of(site) for name in names_in(test)}
    return bool(
        style.lexicon.turn.search(before)
        or re.fullmatch("[rRuU]?['\"]+", before)
        or any(piece.is_f for piece in pieces_of(field.part.template, source))
        or (
            any(map(site.scope.is_variable, tested & names_in(field.node)))
            and not re.search(r"\{|\bformat", text_of_tests(site, source))
            and not _NAMES_FIELD.match(source.text, field.span.end)
            and not _is_inside_name(field, source)
        )
    )


def _risk_of(field: Field, site: Site, printer: Printer) -> str:
    node = field.node
    if (
        isinstance(node, ast.Call)
        and site.scope.is_builtin(node.func, "type")
        and len(node.args) == 1
    ):
        node = node.args[0]
    by_type = node is not field.node
    if isinstance(node, ast.Name) and is_bound(node.id, site.place):
        is_unready = not by_type and printer.is_receiver(node)
        objection = _MAY_FAIL if is_unready else printer.disclosure.objection(field.node)
    else:
        objection = printer.objection(node, by_type)
    if field.has_spec or re.search(CLASHES_IN_FIELD, field.text):
        objection = _MAY_FAIL
    return objection and f"{{{field.text}}} {objection}"


def _add_f(fields: Sequence[Field]) -> Fix:
    edits = []
    spans = {field.span for field in fields}
    for piece in dict.fromkeys(field.piece for field in fields):
        edits.append(Edit(piece.prefix_span, piece.prefix + "f" if piece.is_raw else "f"))
        for match in _BRACES.finditer(piece.body):
            span = Span(*(piece.body_span.begin + at for at in match.span()))
            is_escape = match[0].startswith("\\N") and not piece.is_raw
            if span in spans or is_escape or match[0] in ("{{", "}}"):
                continue
            if len(match[0]) == 1:
                return Fix(refusal="the text has other braces, which may belong to a field")
            if _FIELD_LIKE.fullmatch(match[0]):
                return Fix(refusal=f"nothing is in scope for {match[0]}")
            edits.append(Edit(span, re.sub("[{}]", r"\g<0>\g<0>", match[0])))
    return Fix(edits)


def _add_percent(fields: Sequence[Field], source: Source) -> Fix:
    """On Python 2, `.format` would fail for a unicode value."""
    if any(each.has_spec or re.search(r"(=|!a)\s*$", each.text) for each in fields):
        return Fix(refusal="the field has no plain `%s` form, and the file may be for Python 2")
    edits = [Edit(each.span, "%r" if each.conversion == ord("r") else "%s") for each in fields]
    for part in dict.fromkeys(field.part for field in fields):
        own = [field for field in fields if field.part == part]
        pieces = pieces_of(part.node, source)
        signs = [p.body_span.begin + m.start() for p in pieces for m in re.finditer("%", p.body)]
        edits += [
            insert(at, "%") for at in signs if not any(f.span.begin < at < f.span.end for f in own)
        ]
        codes = [re.sub(r"![rs]$", "", field.text).strip() for field in own]
        edits.append(
            insert(pieces[-1].token.end, f" % ({', '.join(codes)}{',' * (len(own) == 1)})")
        )
    return Fix(edits)


def inspect(site: Site, message: ast.expr, source: Source, style: Style) -> Fault | None:
    fields = find_fields(message, site.scope, source)
    tests = text_of_tests(site, source) if fields else ""
    if not fields or any(f"{{{field.text}}}" in tests for field in fields):
        return None
    text = f"{{{fields[0].text}}} is never filled in, as its string is no f-string"
    if any(field.part.percent for field in fields):
        return Fault(text, Fix(refusal="the `%` behind it would read the value as a format"))
    fix = _add_f(fields) if style.allows_f_strings else _add_percent(fields, source)
    # The `f` may have gone before the brace.
    strays = [
        Edit(Span(begin - 1, begin), "")
        for begin, _ in (field.span for field in fields)
        if fix.edits and source.text[begin - 2 : begin] == " f"
    ]
    fix = fix._replace(edits=[*fix.edits, *strays])
    printer = Printer(site, failure_of(site))
    risks = [_risk_of(field, site, printer) for field in fields]
    if not any(_is_announced(field, site, source, style) for field in fields):
        risks.append(f"{{{fields[0].text}}} may be meant as it is written")
    return Fault(text, fix._replace(risk=next(filter(None, risks), "")))
