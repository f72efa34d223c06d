"""Turns the `%` or `.format` that a fix has mended into an f-string, as pyupgrade's rules ask."""

from __future__ import annotations

import ast
import re
from typing import Sequence

from ..findings import Edit, Fix, Span
from ..syntax.message import Part, parts_of, pieces_of
from ..syntax.placeholders import PERCENT, format_problem, percent_count
from ..syntax.source import Source, UnreadableError
from .sentence import CLASHES_IN_FIELD

_PERCENT = re.compile(rf"\\N\{{[^}}]*}}|[{{}}]|{PERCENT.pattern}", re.S)
_BRACES = re.compile(r"\\N\{[^}]*}|\{\{|}}|\{(?P<name>\w*)(?P<rest>[!:][^{}]*)?}|[{}]")
_NUMBER_SPEC = re.compile(r"%(0?\d*d|0?\d*\.\d+[efg]|[efg])")
_SIMPLE = {"%s": "", "%r": "!r", "%a": "!a", "%d": "", "%i": ""}
_FORBIDDEN = re.compile(rf"{CLASHES_IN_FIELD}|^\*|\blambda\b|:=|\byield\b")


class _UnfitError(Exception):
    """No f-string says the same."""


class _Filler:
    """Writes each argument into its placeholder. All must be used once, and in order."""

    def __init__(self, arguments: Sequence[ast.expr], source: Source) -> None:
        self._codes = [source.one_line(each) for each in arguments]
        self._used = 0
        if any(map(_FORBIDDEN.search, self._codes)):
            raise _UnfitError

    @property
    def is_done(self) -> bool:
        return self._used == len(self._codes)

    def _field(self, rest: str) -> str:
        if self.is_done:
            raise _UnfitError
        self._used += 1
        code = self._codes[self._used - 1]
        # Ruff's RUF010 wants the conversion, where a call would do the same.
        call = ast.parse(f"({code})", mode="eval").body
        name = getattr(getattr(call, "func", None), "id", "")
        is_single = isinstance(call, ast.Call) and len(call.args) == 1 and not call.keywords
        if name in ("repr", "str") and is_single and not rest and not re.search("[*,]| for ", code):
            code, rest = code[code.index("(") + 1 : -1].strip(), f"!{name[0]}"
        return f"{{{code}{rest}}}"

    def percent(self, match: re.Match[str]) -> str:
        text = match[0]
        if text in ("{", "}", "%%"):
            return "%" if text == "%%" else text * 2
        if text in _SIMPLE:
            return self._field(_SIMPLE[text])
        if not _NUMBER_SPEC.fullmatch(text):
            raise _UnfitError
        return self._field(":" + text[1:].rstrip("d"))

    def braces(self, match: re.Match[str]) -> str:
        if match[0] in ("{{", "}}"):
            return match[0]
        if match["name"] not in ("", str(self._used)):
            raise _UnfitError
        return self._field(match["rest"] or "")


def _arguments_of(part: Part, text: str) -> Sequence[ast.expr]:
    if part.percent:
        right = part.percent.right
        arguments = right.elts if isinstance(right, ast.Tuple) else [right]
        if percent_count(text) == len(arguments):
            return arguments
    elif part.format and not part.format.keywords and not format_problem(text, part.format):
        return part.format.args
    raise _UnfitError


def _inline(part: Part, source: Source) -> list[Edit]:
    text = getattr(part.template, "value", None)
    if not isinstance(text, str):
        raise _UnfitError
    pieces = pieces_of(part.template, source)
    filler = _Filler(_arguments_of(part, text), source)
    pattern, fill = (_PERCENT, filler.percent) if part.percent else (_BRACES, filler.braces)
    edits = []
    for piece in pieces:
        body = pattern.sub(fill, piece.body)
        if "{" in re.sub(r"\{\{", "", body):
            prefix = piece.prefix + "f" if piece.is_raw else "f"
        else:
            prefix, body = piece.prefix, body.replace("{{", "{").replace("}}", "}")
        span = Span(piece.token.begin, piece.token.end)
        edits.append(Edit(span, f"{prefix}{piece.quote}{body}{piece.quote}"))
    tail = Span(pieces[-1].token.end, source.span(part.node).end)
    # Brackets around the text stay.
    brackets, *_ = re.split(r"\s*[%.\\]", source.text[tail.begin : tail.end])
    if not filler.is_done or "#" in source.text[tail.begin : tail.end]:
        raise _UnfitError
    return [*edits, Edit(tail, brackets)]


def _formats_in(source: Source) -> list[Part]:
    """The outermost ones, which leaves out those inside an f-string or another's arguments."""
    found = []
    pending: list[ast.AST] = [source.tree]
    while pending:
        node = pending.pop()
        parts = parts_of(node) if isinstance(node, (ast.BinOp, ast.Call)) else []
        if len(parts) == 1 and isinstance(parts[0].template, ast.Constant):
            found.append(parts[0])
        elif not isinstance(node, ast.JoinedStr):
            pending += ast.iter_child_nodes(node)
    return found


def with_f_strings(fix: Fix, statement: Span, source: Source) -> Fix:
    """The fix as it is, where no f-string can say the same."""
    try:
        old, new = (Source(source.edited(each, statement).encode()) for each in ((), fix.edits))
        untouched = {ast.dump(part.node) for part in _formats_in(old)}
        mended = [part for part in _formats_in(new) if ast.dump(part.node) not in untouched]
        edits = [edit for part in mended for edit in _inline(part, new)]
    except (_UnfitError, UnreadableError):
        return fix
    return fix._replace(edits=[Edit(statement, new.edited(edits))]) if edits else fix
