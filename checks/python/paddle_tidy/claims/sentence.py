"""A message as one text with the values that it prints, however it is formatted."""

from __future__ import annotations

import ast
import re
from typing import Iterator, NamedTuple

from ..encoding import counted, encode, utf8
from ..findings import Span
from ..syntax.message import (
    FIELD,
    Part,
    Piece,
    alternatives_of,
    is_literal,
    parts_of,
    pieces_of,
    terms_of,
)
from ..syntax.placeholders import PERCENT, format_problem, percent_problem
from ..syntax.scopes import Scope
from ..syntax.source import Source
from .code import Describer

_IN_F_STRING = re.compile(r"""\\N\{[^}]*}|'[^']*'|"[^"]*"|[!<>=]=|.""", re.S)
_SPECIAL = re.compile(r"\\N\{[^}]*}|\\(?:x\w\w|u\w{4}|U\w{8}|[0-7]{1,3}|[^{}])|\{\{|}}|\{|\n", re.S)
_FORMAT_FIELD = re.compile(r"\{\{|}}|\{(?P<name>[^{}!:]*)(?:[^{}]|\{[^{}]*})*}")
# The rules read no more of an escape than this.
_ESCAPED = {"\n": "", "\\": "\\", "'": "'", '"': '"'}


class _Cut(NamedTuple):
    """A placeholder. Its span counts the characters of the text."""

    span: Span
    printed: str = FIELD
    value: bytes = b""
    is_replaceable: bool = True
    quote: str = ""


def _field_at(body: str, at: int) -> tuple[int, int]:
    """Where the code of the field that opens before `at` ends, and where the field does."""
    depth, end = 0, 0
    for token in _IN_F_STRING.finditer(body, at):
        if not depth and not end and token[0] in ("}", "!", ":", "="):
            end = token.start()
        depth += (token[0] in ("(", "[", "{")) - (token[0] in (")", "]", "}"))
        if depth < 0:
            return end, token.end()
    return at, len(body)


class _Builder:
    def __init__(self, scope: Scope, source: Source) -> None:
        self._scope = scope
        self._source = source
        self._describer = Describer(scope, source.bytes_of_node)
        self.text = ""
        # The stretches of the text that the file spells as they are, with the offset of each.
        self.runs: list[tuple[Span, int]] = []
        self.seams: list[tuple[int, int]] = []
        self.cuts: list[_Cut] = []
        self.is_paired = True
        # Where a character could be added to the last literal, if the text ends in one.
        self._open_end: int | None = None
        self._ends_in_value = False

    def _add_spelled(self, span: Span) -> None:
        text = self._source.text[span.begin : span.end]
        begin, end = self._source.bytes_of(span)
        if end - begin == len(utf8(text)):
            self.runs.append((Span(len(self.text), len(self.text) + len(text)), begin))
        self.text += text

    def _add_hole(self, value: bytes, is_replaceable: bool = True, quote: str = "") -> None:
        span = Span(len(self.text), len(self.text) + 1)
        self.cuts.append(_Cut(span, FIELD, value, is_replaceable, quote))
        self.text += FIELD

    def _add_field(self, span: Span, piece: Piece) -> None:
        """Before Python 3.12 the tree does not tell where the code of a field is."""
        written = self._source.text[span.begin : span.end]
        base = self._source.bytes_of(span)[0] - 1
        try:
            node = ast.parse(f"({written})", mode="eval").body
        except SyntaxError:
            node = None
        if not node or "\n" in written or not written.isascii():
            self.is_paired = False
            self._add_hole(b"")
            return

        def locate(inner: ast.expr) -> tuple[int, int]:
            return base + inner.col_offset, base + (inner.end_col_offset or 0)

        self._add_hole(Describer(self._scope, locate).describe(node), quote=piece.quote[0])

    def _add_piece(self, piece: Piece) -> None:
        body, base, done = piece.body, piece.body_span.begin, 0
        if self._open_end is not None or self._ends_in_value:
            offset = self._source.bytes_of(Span(self._open_end or base, base))[0]
            self.seams.append((len(self.text), offset))
        for special in _SPECIAL.finditer(body):
            found = special[0]
            is_plain = piece.is_raw if found[0] == "\\" else found != "\n" and not piece.is_f
            if special.start() < done or is_plain:
                continue
            self._add_spelled(Span(base + done, base + special.start()))
            done = special.end()
            if found == "{":
                end, done = _field_at(body, done)
                self._add_field(Span(base + special.end(), base + end), piece)
            else:
                self.text += _ESCAPED.get(found[1], "\n") if found[0] == "\\" else found[0]
        self._add_spelled(Span(base + done, base + len(body)))
        self._open_end, self._ends_in_value = piece.body_span.end, False

    def _add_value(self, node: ast.expr) -> None:
        is_text = isinstance(node, ast.Call) and self._scope.is_builtin(node.func, "str", "repr")
        given = getattr(node, "args", []) if is_text else []
        # Any other text may bring a space of its own.
        if len(given) == 1 and self._open_end is not None:
            offset = self._source.bytes_of(Span(self._open_end, self._open_end))[0]
            self.seams.append((len(self.text), offset))
        self._add_hole(self._describer.describe(given[0] if given else node), len(given) == 1)
        self._open_end, self._ends_in_value = None, len(given) == 1

    def _percent_fields(self, begin: int, operand: ast.expr) -> Iterator[tuple[Span, object]]:
        self.is_paired &= not percent_problem(self.text[begin:], operand, self._scope)
        pending = iter(
            getattr(operand, "elts", []) if isinstance(operand, ast.Tuple) else [operand]
        )
        keys = [getattr(each, "value", None) for each in getattr(operand, "keys", ())]
        keyed = dict(zip(keys, getattr(operand, "values", ())))
        for field in PERCENT.finditer(self.text, begin):
            self.is_paired &= "*" not in field[0]
            if field[0] == "%%":
                yield Span(*field.span()), "%"
            else:
                yield Span(*field.span()), keyed.get(field["key"]) or next(pending, None)

    def _format_fields(self, begin: int, call: ast.Call) -> Iterator[tuple[Span, object]]:
        self.is_paired &= not format_problem(self.text[begin:], call)
        values = {each.arg: each.value for each in call.keywords}
        values.update({str(number): each for number, each in enumerate(call.args)})
        unnumbered = 0
        for field in _FORMAT_FIELD.finditer(self.text, begin):
            if field["name"] is None:
                yield Span(*field.span()), field[0][0]
            else:
                yield Span(*field.span()), values.get(field["name"] or str(unnumbered))
                unnumbered += not field["name"]

    def add(self, part: Part) -> None:
        terms = terms_of(part.template)
        if not all(map(is_literal, terms)):
            self._add_value(part.node)
            return
        begin = len(self.text)
        for piece in (each for term in terms for each in pieces_of(term, self._source)):
            if piece.body:
                self._add_piece(piece)
        fields: list[tuple[Span, object]] = []
        if part.percent:
            fields = list(self._percent_fields(begin, part.percent.right))
        elif part.format:
            fields = list(self._format_fields(begin, part.format))
        self.is_paired &= not fields or FIELD not in self.text[begin:]
        values = [value for _, value in fields]
        for span, value in fields:
            if isinstance(value, ast.expr) and not isinstance(value, ast.Starred):
                described = self._describer.describe(value)
                self.cuts.append(_Cut(span, FIELD, described, values.count(value) == 1))
            else:
                self.is_paired &= isinstance(value, str)
                self.cuts.append(_Cut(span, value if isinstance(value, str) else FIELD))

    def end_alternative(self) -> None:
        self.text += "\n"
        self._open_end, self._ends_in_value, self.is_paired = None, False, False


def sentence_of(message: ast.expr | None, scope: Scope, source: Source) -> bytes:
    made = _Builder(scope, source)
    for number, alternative in enumerate(alternatives_of(message) if message else ()):
        if number:
            made.end_alternative()
        for part in parts_of(alternative):
            made.add(part)
    text = made.text

    def at(index: int) -> int:
        return index if text.isascii() else len(utf8(text[:index]))

    def cut(each: _Cut) -> bytes:
        value = each.value if made.is_paired else b""
        head = encode(*map(at, each.span), each.printed, bool(value))
        return head + value + encode(each.is_replaceable, each.quote) if value else head

    return b"".join(
        [
            encode(text),
            counted(encode(*map(at, span), offset) for span, offset in made.runs),
            counted(encode(at(index), offset) for index, offset in made.seams),
            counted(map(cut, sorted(made.cuts))),
        ]
    )
