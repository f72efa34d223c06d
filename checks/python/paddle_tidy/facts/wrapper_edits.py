"""The operators on which `wrappers.judge` may have another verdict after an edit of a file."""

from __future__ import annotations

import ast
import re
from collections import Counter
from functools import cached_property

from ..syntax.scopes import DEFINITIONS
from ..syntax.source import Source, UnreadableError

_OPERATOR = re.compile(r"\b_C_ops\s*\.\s*(\w+)")
_WORD = re.compile(r"\w+")
_IDLE_FIELDS = ("annotation", "returns", "ctx", "kind", "type_comment")


def _effect_of(node: object) -> str:
    """A text that is equal for code that runs alike."""
    if isinstance(node, list):
        return ",".join(filter(None, map(_effect_of, node)))
    if not isinstance(node, ast.AST):
        return ascii(node)
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return ""
    if isinstance(node, (ast.Raise, ast.Assert)):
        return f"raise({_effect_of(getattr(node, 'test', None))})"
    fields = (value for name, value in ast.iter_fields(node) if name not in _IDLE_FIELDS)
    return f"{type(node).__name__}({';'.join(map(_effect_of, fields))})"


class _Statement:
    """One at the top of a module."""

    def __init__(self, node: ast.stmt, text: str) -> None:
        self.node = node
        self.text = text

    @cached_property
    def effect(self) -> str:
        return _effect_of(self.node)

    @cached_property
    def words(self) -> set[str]:
        return set(_WORD.findall(self.effect))

    @cached_property
    def bound(self) -> set[str]:
        if isinstance(self.node, DEFINITIONS):
            return {self.node.name}
        aliases = (each for each in ast.walk(self.node) if isinstance(each, ast.alias))
        names = (each for each in ast.walk(self.node) if isinstance(each, ast.Name))
        return {each.asname or each.name for each in aliases} | {
            each.id for each in names if not isinstance(each.ctx, ast.Load)
        }

    def operators(self) -> set[str]:
        if "_C_ops import" in self.text:
            return self.words
        return set(_OPERATOR.findall(self.text)) & self.words


def _statements_of(data: bytes) -> list[_Statement]:
    source = Source(data)
    # A span may leave out the decorators.
    ends = [source.span(each).end for each in source.tree.body]
    return [
        _Statement(node, source.text[begin:end].strip())
        for node, begin, end in zip(source.tree.body, [0, *ends], ends)
    ]


def _edited(old: list[_Statement], new: list[_Statement]) -> list[_Statement]:
    texts = Counter(each.text for each in old)
    texts.subtract(each.text for each in new)
    effects = Counter(each.effect for each in old if texts[each.text])
    effects.subtract(each.effect for each in new if texts[each.text])
    return [each for each in old + new if texts[each.text] and effects[each.effect]]


def _private_words(statements: list[_Statement]) -> set[str]:
    return {word for each in statements for word in each.words if word.startswith("_")}


def operators_wrapped_anew(old_data: bytes, new_data: bytes) -> set[str]:
    try:
        old, new = _statements_of(old_data), _statements_of(new_data)
    except UnreadableError:
        return set(_OPERATOR.findall((old_data + new_data).decode(errors="replace")))
    reached = _edited(old, new)
    gone = [each for each in reached if each in old]
    come = [each for each in reached if each not in gone]
    # A private wrapper counts only while something uses it.
    names = _private_words(gone) ^ _private_words(come)
    names -= {"_C_ops"}
    reached += [each for each in new if each.bound & names and isinstance(each.node, DEFINITIONS)]
    # Of other statements, guards know only which names they bind.
    names = {name for each in reached if isinstance(each.node, DEFINITIONS) for name in each.bound}
    names |= {n for each in gone for n in each.bound} ^ {n for each in come for n in each.bound}
    while names:
        users = [
            each
            for each in new
            if each not in reached and any(n in each.text and n in each.words for n in names)
        ]
        reached += users
        names = {name for each in users for name in each.bound}
    return {name for each in reached for name in each.operators()}
