"""A message as one text with the values that it prints, however it is formatted."""

from __future__ import annotations

import ast
import re
import string
from functools import cached_property
from typing import Iterator, NamedTuple

from ..findings import Edit, Span
from ..syntax.message import FIELD, Part, Piece, is_literal, parts_of, pieces_of, terms_of, text_of
from ..syntax.placeholders import PERCENT, format_problem, percent_count
from ..syntax.source import Source

_IN_F_STRING = re.compile(r"""\\N\{[^}]*}|'[^']*'|"[^"]*"|[!<>=]=|.""", re.S)


class Shown(NamedTuple):
    node: ast.expr
    # The place of its FIELD in the text.
    at: int
    # Whether any other value would print there too, as it would not with `%d` or `:.2f`.
    takes_anything: bool


class _Value(NamedTuple):
    node: ast.expr
    takes_anything: bool


class _BrokenError(Exception):
    """The placeholders cannot be paired with values."""


def _of_literal(literal: ast.expr) -> Iterator[str | _Value]:
    for each in getattr(literal, "values", [literal]):
        if isinstance(each, ast.FormattedValue):
            yield _Value(each.value, each.format_spec is None)
        else:
            yield each.value


def _of_percent(text: str, operand: ast.expr) -> Iterator[str | _Value]:
    values = operand.elts if isinstance(operand, ast.Tuple) else [operand]
    keyed = {}
    if isinstance(operand, ast.Dict):
        keyed = {getattr(key, "value", None): v for key, v in zip(operand.keys, operand.values)}
    elif percent_count(text) != len(values) or ast.Starred in map(type, values):
        raise _BrokenError
    pending, done = iter(values), 0
    for field in PERCENT.finditer(text):
        yield text[done : field.start()]
        done = field.end()
        if field[0] == "%%":
            yield "%"
            continue
        value = keyed.get(field["key"]) if field["key"] else next(pending, None)
        if not value or "*" in field[0]:
            raise _BrokenError
        # A lone operand is taken apart if it turns out to be a tuple.
        yield _Value(value, field["kind"] in ("s", "r") and value is not operand)
    yield text[done:]


def _of_format(text: str, call: ast.Call) -> Iterator[str | _Value]:
    is_open = any(isinstance(each, ast.Starred) for each in call.args)
    if is_open or format_problem(text, call):
        raise _BrokenError
    values = {each.arg: each.value for each in call.keywords}
    values.update({str(number): each for number, each in enumerate(call.args)})
    unnumbered = 0
    for literal, name, spec, _ in string.Formatter().parse(text):
        yield literal
        if name is not None:
            value = values.get(name or str(unnumbered))
            unnumbered += not name
            if not value or "{" in (spec or ""):
                raise _BrokenError
            yield _Value(value, not spec)


def _of_part(part: Part) -> Iterator[str | _Value]:
    text, node = text_of(part.template), part.node
    if part.is_plain:
        yield from _of_literal(node)
    elif text is None:
        is_text = isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("str", "repr")
        arguments = getattr(node, "args", []) if is_text else []
        yield _Value(arguments[0], True) if len(arguments) == 1 else _Value(node, False)
    elif FIELD in text:
        raise _BrokenError
    elif part.percent:
        yield from _of_percent(text, part.percent.right)
    elif part.format:
        yield from _of_format(text, part.format)


def _fields_of(piece: Piece) -> Iterator[tuple[Span, int]]:
    """The expression in each field of an f-string, and the end of the field."""
    body, base = piece.body, piece.body_span.begin
    done = 0
    for opening in re.finditer(r"\\N\{|\{\{|\{", body) if piece.is_f else ():
        if opening[0] != "{" or opening.start() < done:
            continue
        depth, end = 0, 0
        for token in _IN_F_STRING.finditer(body, opening.end()):
            if not depth and not end and token[0] in ("}", "!", ":", "="):
                end = token.start()
            depth += (token[0] in ("(", "[", "{")) - (token[0] in (")", "]", "}"))
            if depth < 0:
                done = token.end()
                yield Span(base + opening.end(), base + end), base + done
                break


class Wording:
    def __init__(self, message: ast.expr | None, source: Source) -> None:
        self._source = source
        self._parts = parts_of(message) if message else []
        # With a FIELD for each value. Both are empty if the format is broken.
        self.text = ""
        self.shown: list[Shown] = []
        try:
            items = [item for part in self._parts for item in _of_part(part)]
        except _BrokenError:
            return
        for item in items:
            if isinstance(item, _Value):
                self.shown.append(Shown(item.node, len(self.text), item.takes_anything))
            self.text += item if isinstance(item, str) else FIELD

    def value_at(self, at: int) -> Shown | None:
        return next((each for each in self.shown if each.at == at), None)

    @cached_property
    def _literals(self) -> list[ast.expr]:
        terms = (term for part in self._parts for term in terms_of(part.template))
        return list(filter(is_literal, terms))

    @cached_property
    def _pieces(self) -> list[Piece]:
        return [piece for each in self._literals for piece in pieces_of(each, self._source)]

    @cached_property
    def _fields(self) -> list[ast.expr]:
        values = (each for literal in self._literals for each in getattr(literal, "values", ()))
        return [each.value for each in values if isinstance(each, ast.FormattedValue)]

    def span_of(self, shown: Shown) -> Span | None:
        """Before Python 3.12 the tree does not tell where a field of an f-string is."""
        if shown.node not in self._fields:
            return self._source.span(shown.node)
        spans = [span for piece in self._pieces for span, _ in _fields_of(piece)]
        return spans[self._fields.index(shown.node)] if len(spans) == len(self._fields) else None

    def code_of(self, shown: Shown) -> str:
        """Empty if it cannot be had as one line."""
        if shown.node not in self._fields:
            return self._source.one_line(shown.node)
        span = self.span_of(shown)
        code = self._source.text[slice(*span)].strip() if span else ""
        return "" if "\n" in code else code

    def replace_value(self, shown: Shown, code: str) -> list[Edit]:
        """No edit where it would change another placeholder too, or break an f-string."""
        span = self.span_of(shown)
        if not span or not code or sum(each.node is shown.node for each in self.shown) > 1:
            return []
        for piece in self._pieces:
            if piece.token.begin < span.begin < piece.token.end:
                if "'" not in code or '"' not in code:
                    code = code.replace(piece.quote[0], "'" if piece.quote[0] == '"' else '"')
                if re.search(rf"[\\#{{}}\n{piece.quote[0]}]", code):
                    return []
        return [Edit(span, code)]

    def replace_words(self, words: Span, new: str) -> list[Edit]:
        """No edit where escapes or the ends of literals hide how the words are written."""
        pattern = re.compile(rf"(?<!\w){re.escape(self.text[slice(*words)])}(?!\w)")
        said = [each.start() for each in pattern.finditer(self.text)]
        written = []
        for piece in self._pieces:
            fields = [(span.begin, end) for span, end in _fields_of(piece)]
            for each in pattern.finditer(self._source.text, *piece.body_span):
                if not any(begin <= each.start() < end for begin, end in fields):
                    written.append(Span(*each.span()))
        is_clear = len(said) == len(written) and words.begin in said
        return [Edit(written[said.index(words.begin)], new)] if is_clear else []
