"""Which values an error may show: numbers, descriptions, options and identifiers."""

from __future__ import annotations

import ast
from functools import cached_property
from typing import Iterator, Sequence

from ..syntax.choices import choice_of
from ..syntax.condition import MIRRORS, Outcome, atoms_of, evaluated, is_isinstance
from ..syntax.fingerprint import shape_of
from ..syntax.message import words_of
from ..syntax.nodes import walk
from ..syntax.scopes import Scope, last_name, remembered
from ..syntax.sites import Site
from . import numbers
from .effects import STRING_METHODS
from .forced import facts_at
from .origins import class_of, field_of, stores_of
from .privacy import (
    IDENTIFIER_NOUNS,
    NUMBER_NOUNS,
    OPTION_NOUNS,
    PRIVATE_NOUNS,
    QUANTITY_NOUNS,
    name_of,
    speaks_of_secret,
    spellings_in,
    words_in,
)
from .purity import is_constant
from .sizes import Sizes

MAY_BE_SECRET = "may be a secret"
_MAY_BE_DATA = "may be the user's data, or an object whose text is huge or fails"
_COUNTING = ("n", "num", "max", "min")
_DEEPEST_COPY = 4


def _values_of(scope: Scope, name: str, is_field: bool) -> list[ast.expr]:
    owner = class_of(scope) if is_field else scope.owner_of(name)
    bindings = (stores_of(owner) if is_field else owner.bindings).get(name, []) if owner else []
    statements = (each.place.statement for each in bindings)
    values = (getattr(each, "value", None) or getattr(each, "iter", None) for each in statements)
    return [each for each in values if each]


@remembered
def _copied_into(scope: Scope, name: str, is_field: bool) -> tuple[bool, bool, set[str]]:
    """Whether what a variable is given is named like a secret or like data, and its names."""
    values = _values_of(scope, name, is_field)
    spellings = {word for value in values for word in spellings_in(value)}
    return any(map(speaks_of_secret, spellings)), _names_data(spellings), spellings


def _names_data(spellings: set[str]) -> bool:
    return any(not PRIVATE_NOUNS.isdisjoint(words_in(each)) for each in spellings)


@remembered
def _origins_of_name(
    scope: Scope, name: str, fields: frozenset[str], depth: int
) -> tuple[bool, bool]:
    is_secret, is_data, sources = _copied_into(scope, name, name in fields)
    earlier = [_origins_of_name(scope, each, fields, depth - 1) for each in sources if depth > 1]
    return is_secret or any(e[0] for e in earlier), is_data or any(e[1] for e in earlier)


def _origins(nodes: Sequence[ast.AST], scope: Scope) -> tuple[bool, bool]:
    """Whether they, or what they were copied from, are named like a secret, and like data."""
    names = {word for node in nodes for word in spellings_in(node)}
    fields = frozenset(field_of(part) for node in nodes for part in walk(node))
    copies = [_origins_of_name(scope, name, fields, _DEEPEST_COPY) for name in names]
    is_secret = any(map(speaks_of_secret, names)) or any(each[0] for each in copies)
    return is_secret, _names_data(names) or any(each[1] for each in copies)


def _noun_of(node: ast.expr) -> str:
    return ["", *name_of(node)][-1]


def _is_piece_of_data(node: ast.expr, scope: Scope) -> bool:
    """`request.mode` is an option, but no piece of `url` becomes one by its name."""
    values = _values_of(scope, last_name(node), bool(field_of(node)))
    copies = (each for each in values if not isinstance(each, ast.Constant))
    return any(_noun_of(each) not in OPTION_NOUNS and _origins([each], scope)[1] for each in copies)


def _is_named_as_number(node: ast.expr) -> bool:
    *_, noun = words = ["", *name_of(node)]
    quantity = noun.rstrip("s") if isinstance(node, ast.Subscript) else noun
    is_count = len(words) > 2 and words[1] in _COUNTING
    return noun in NUMBER_NOUNS or quantity in QUANTITY_NOUNS or is_count


def _is_choice(node: ast.AST) -> bool:
    is_literal = isinstance(node, ast.Constant) and node.value not in (None, "")
    return is_literal or isinstance(node, ast.UnaryOp)


def _operations_of(site: Site, failure: Sequence[Outcome]) -> Iterator[ast.AST]:
    """What has run, however the check failed, and the earlier orderings that still hold."""
    for outcome in failure:
        yield from evaluated(*outcome)
    for left, sign, right in facts_at(site, failure):
        if sign in MIRRORS:
            yield ast.Compare(left, [sign()], [right])


class Disclosure:
    """For the values of one check."""

    def __init__(self, site: Site, failure: Sequence[Outcome]) -> None:
        self._site = site
        self._failure = failure
        self._scope = site.scope
        self._choice = choice_of(site)
        self._tests: list[ast.AST] = [test for test, _ in failure]
        self._tests += [self._choice.subject, *self._choice.tried] if self._choice else []
        self._run = list(_operations_of(site, failure))
        self.sizes = Sizes(self._run, site.scope)

    @cached_property
    def guards_secret(self) -> bool:
        """Whether the check, its message, its function or its error is named like one."""
        site = self._site
        error = last_name(site.error_class or site.place.statement)
        around = [words_of(site.message), error, *(each.name for each in site.scope.outwards())]
        is_named = error == "PermissionError" or any(map(speaks_of_secret, around))
        return is_named or _origins(self._tests, self._scope)[0]

    def _counterparts(self, node: ast.expr) -> Iterator[tuple[ast.cmpop, ast.expr]]:
        """What any of the tests compares it with."""
        shape = shape_of(node)
        for test in (part for each in self._tests for part in walk(each)):
            if isinstance(test, ast.Compare):
                sides = [test.left, *test.comparators]
                for sign, left, right in zip(test.ops, sides, sides[1:]):
                    if shape in (shape_of(left), shape_of(_bare(left))):
                        yield sign, right
                    elif shape_of(right) == shape and not isinstance(sign, (ast.In, ast.NotIn)):
                        yield sign, left
            elif type(test).__name__ == "MatchValue":
                yield ast.Eq(), getattr(test, "value", node)

    def _is_declared_number(self, node: ast.expr) -> bool:
        return bool(numbers.is_number(node, self._site.place))

    @cached_property
    def _sizes_if_as_declared(self) -> Sizes:
        return Sizes(self._run, self._scope, self._is_declared_number)

    def _is_number(self, node: ast.expr) -> bool:
        """A name speaks only for its own value, and a test that was skipped for none."""
        if _is_named_as_number(node) or self._is_declared_number(node):
            return True
        # A caller may break a declaration, and two texts can be ordered too.
        is_private = _noun_of(node) in PRIVATE_NOUNS
        return (self.sizes if is_private else self._sizes_if_as_declared).is_number(node)

    def is_quantity(self, node: ast.expr) -> bool:
        """It passes for a number, and so does all that it is compared with."""
        others = (other for _, other in self._counterparts(node))
        is_number = all(map(self._is_number, [node, *others]))
        return is_number and not self._may_have_wrong_type(node)

    def _may_have_wrong_type(self, node: ast.expr) -> bool:
        """Then the other tests tell nothing of what it is."""
        return any(
            not truth and shape_of(test.args[0]) == shape_of(node)
            for outcome in self._failure
            for test, truth in atoms_of(outcome)
            if isinstance(test, ast.Call) and is_isinstance(test, self._scope)
        )

    def _is_member(self, node: ast.expr) -> bool:
        """Such as `Mode.FAST` and `paddle.float32`."""
        if not isinstance(node, ast.Attribute) or not is_constant(node, self._scope):
            return False
        holder = last_name(node.value)
        return holder[:1].isupper() or holder in ("np", "numpy", "paddle")

    def _has_choices(self, node: ast.expr) -> bool:
        count = 0
        for sign, other in self._counterparts(node):
            listed = self._scope.resolved(other)
            is_search = isinstance(sign, (ast.In, ast.NotIn))
            choices = getattr(listed, "elts", getattr(listed, "keys", ())) if is_search else [other]
            if any(map(self._is_member, choices)):
                return True
            count += sum(map(_is_choice, choices))
        return count > 1

    def _is_container(self, node: ast.expr) -> bool:
        """`set(names)` tests the keys of a mapping, but its text has the values too."""
        return any(
            isinstance(call, ast.Call)
            and self._scope.is_builtin(call.func, "frozenset", "list", "set", "sorted", "tuple")
            and shape_of(node) in map(shape_of, call.args)
            for test in self._tests
            for call in walk(test)
        )

    def objection(self, node: ast.expr) -> str:
        scope = self._scope
        if scope.is_builtin(getattr(node, "func", node), "len", "type"):
            return ""
        if last_name(node) in ("__class__", "__name__") or self.sizes.is_description(node):
            return ""
        is_secret, is_data = _origins([node], scope)
        if is_secret or self.guards_secret:
            return MAY_BE_SECRET
        noun = _noun_of(node)
        if noun in OPTION_NOUNS:
            return _MAY_BE_DATA * _is_piece_of_data(node, scope)
        if self._may_have_wrong_type(node) and not _is_named_as_number(node):
            return _MAY_BE_DATA
        if self._is_number(node):
            return ""
        others = [e for _, e in self._counterparts(node) if not is_constant(e, scope)]
        is_data = is_data or noun == "key" or _origins(others, scope)[1]
        is_data = is_data or self._is_container(node)
        if not is_data and (noun in IDENTIFIER_NOUNS or noun == "id" or self._has_choices(node)):
            return ""
        return _MAY_BE_DATA


def _bare(node: ast.expr) -> ast.expr:
    """`mode` for `mode.lower()` and `(mode := ...)`."""
    method = node.func if isinstance(node, ast.Call) else None
    if isinstance(node, ast.NamedExpr):
        return node.target
    is_same_text = isinstance(method, ast.Attribute) and method.attr in STRING_METHODS
    return getattr(method, "value", node) if is_same_text else node
