"""Reads a message as literals, each with the `%` or `.format` that is applied to it."""

from __future__ import annotations

import ast
import tokenize
from typing import Iterator, NamedTuple

from ..findings import Span
from .source import Source, Token

# Stands for the value of an f-string's field.
FIELD = "\0"


def is_literal(node: ast.AST) -> bool:
    is_plain = isinstance(node, ast.Constant) and isinstance(node.value, str)
    return is_plain or isinstance(node, ast.JoinedStr)


def terms_of(node: ast.expr) -> list[ast.expr]:
    """`a`, `b` and `c` for `a + b + c`."""
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        return terms_of(node.left) + terms_of(node.right)
    return [node]


def text_of(node: ast.expr) -> str | None:
    """The value of a literal, or of a sum of literals."""
    terms = terms_of(node)
    if not all(map(is_literal, terms)):
        return None
    values = [value for term in terms for value in getattr(term, "values", [term])]
    return "".join(str(each.value) if isinstance(each, ast.Constant) else FIELD for each in values)


class Part(NamedTuple):
    """One term of a message."""

    node: ast.expr
    # What `%` or `.format` is applied to, or else the whole term.
    template: ast.expr

    @property
    def percent(self) -> ast.BinOp | None:
        is_applied = self.template is not self.node
        return self.node if is_applied and isinstance(self.node, ast.BinOp) else None

    @property
    def format(self) -> ast.Call | None:
        is_applied = self.template is not self.node
        return self.node if is_applied and isinstance(self.node, ast.Call) else None

    @property
    def is_plain(self) -> bool:
        return is_literal(self.node)


def _part(node: ast.expr) -> Part:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mod):
        return Part(node, node.left)
    method = node.func if isinstance(node, ast.Call) else None
    is_format = isinstance(method, ast.Attribute) and method.attr == "format"
    return Part(node, getattr(method, "value", node) if is_format else node)


def parts_of(message: ast.expr) -> list[Part]:
    return [_part(term) for term in terms_of(message)]


def alternatives_of(message: ast.expr) -> Iterator[ast.expr]:
    if isinstance(message, ast.IfExp):
        yield from alternatives_of(message.body)
        yield from alternatives_of(message.orelse)
    else:
        yield message


def words_of(message: ast.expr | None) -> str:
    """All of its literal text."""
    parts = parts_of(message) if message else []
    return "".join(text_of(part.template) or "" for part in parts)


def outline_of(message: ast.expr | None) -> str:
    """Its literal text, with a FIELD for all else."""
    alternatives = map(parts_of, alternatives_of(message) if message else ())
    return FIELD.join(
        "".join(text_of(part.template) or FIELD for part in parts) for parts in alternatives
    )


class Piece(NamedTuple):
    """One string token of a literal."""

    token: Token
    prefix: str
    quote: str

    @property
    def body_span(self) -> Span:
        return Span(
            self.token.begin + len(self.prefix) + len(self.quote), self.token.end - len(self.quote)
        )

    @property
    def prefix_span(self) -> Span:
        return Span(self.token.begin, self.token.begin + len(self.prefix))

    @property
    def body(self) -> str:
        return self.token.text[len(self.prefix) + len(self.quote) : -len(self.quote)]

    @property
    def is_f(self) -> bool:
        return "f" in self.prefix.lower()

    @property
    def is_raw(self) -> bool:
        return "r" in self.prefix.lower()


def pieces_of(literal: ast.expr, source: Source) -> list[Piece]:
    pieces = []
    for token in source.tokens(source.span(literal)):
        if token.kind == tokenize.STRING:
            quoted = token.text.lstrip("fFrRuU")
            quote = quoted[:3] if quoted[:3] == quoted[0] * 3 else quoted[0]
            pieces.append(Piece(token, token.text[: -len(quoted)], quote))
    return pieces
