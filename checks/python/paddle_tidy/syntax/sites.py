"""Finds the statements that hold an error's message."""

from __future__ import annotations

import ast
from enum import Enum, auto
from itertools import islice
from typing import Iterator, NamedTuple, Sequence

from .error_classes import SIGNALS, Use, builds_error, is_plain_builtin, use_of_argument
from .message import parts_of
from .scopes import Place, Scope, last_name


class Kind(Enum):
    ASSERT = auto()
    RAISE = auto()
    # An exception that is built, and then dropped.
    DISCARD = auto()
    # Text that is built whether or not an error follows.
    ELSEWHERE = auto()


class Site(NamedTuple):
    kind: Kind
    place: Place
    message: ast.expr | None
    # The exception: a class, or a call of one.
    error: ast.expr | None = None

    @property
    def scope(self) -> Scope:
        return self.place.scope

    @property
    def always_fails(self) -> bool:
        """A `raise` or an `assert False`: the branch around it is what tests."""
        test = getattr(self.place.statement, "test", None)
        is_false = isinstance(test, ast.Constant) and not test.value
        return self.kind is Kind.RAISE or (self.kind is Kind.ASSERT and is_false)

    @property
    def statements_before(self) -> Iterator[ast.stmt]:
        """Those that run between the test and a `raise`."""
        return islice(self.place.block, self.place.index if self.always_fails else 0)

    @property
    def error_class(self) -> ast.expr | None:
        return self.error.func if isinstance(self.error, ast.Call) else self.error

    @property
    def is_tuple(self) -> bool:
        """As in `assert ok, ("got %s", n)`."""
        return isinstance(self.error, ast.Tuple)

    @property
    def is_builtin(self) -> bool:
        """Whether the exception is known to show its one argument as it is."""
        named = self.error_class
        return self.is_tuple or (named is not None and is_plain_builtin(named, self.scope))

    @property
    def use_of_message(self) -> Use:
        named = None if self.is_tuple else self.error_class
        return use_of_argument(named, self.scope) if named else Use.SHOWS

    @property
    def further_arguments(self) -> Sequence[ast.expr]:
        if not isinstance(self.error, ast.Call):
            return self.error.elts[1:] if isinstance(self.error, ast.Tuple) else ()
        return [*self.error.args[1:], *(each.value for each in self.error.keywords)]


def _with_error(kind: Kind, place: Place, error: ast.expr) -> Site:
    arguments = error.args if isinstance(error, ast.Call) else []
    return Site(kind, place, arguments[0] if arguments else None, error)


def _formatted_error(node: ast.expr, scope: Scope) -> ast.Call | None:
    inner = parts_of(node)[-1].template
    is_error = inner is not node and isinstance(inner, ast.Call) and builds_error(inner, scope)
    return inner if is_error and isinstance(inner, ast.Call) else None


def misplaced_error(site: Site) -> ast.Call | None:
    """The exception in `raise E("%s") % x` or `raise E("{}").format(x)`."""
    is_one_term = site.error is not None and len(parts_of(site.error)) == 1
    return _formatted_error(site.error, site.scope) if site.error and is_one_term else None


def _is_unused(statement: ast.Assign, scope: Scope) -> bool:
    target, *others = statement.targets
    is_local = bool(scope.definition) and not isinstance(scope.node, ast.ClassDef)
    if others or not is_local or not isinstance(target, ast.Name) or target.id.startswith("_"):
        return False
    return not (scope.shared_names or target.id in scope.loads or "locals" in scope.loads)


def _is_warn(node: ast.expr) -> bool:
    is_warn = isinstance(node, ast.Attribute) and node.attr == "warn"
    return is_warn and last_name(getattr(node, "value", node)) == "warnings"


def _site_at(place: Place) -> Site | None:
    statement, scope = place.statement, place.scope
    if isinstance(statement, ast.Assert):
        if isinstance(statement.test, ast.Call) and builds_error(statement.test, scope):
            return _with_error(Kind.DISCARD, place, statement.test)
        if isinstance(statement.msg, ast.Call) and builds_error(statement.msg, scope):
            return _with_error(Kind.ASSERT, place, statement.msg)
        if isinstance(statement.msg, ast.Tuple) and statement.msg.elts:
            return Site(Kind.ASSERT, place, statement.msg.elts[0], statement.msg)
        return Site(Kind.ASSERT, place, statement.msg)
    if isinstance(statement, ast.Raise) and statement.exc:
        site = _with_error(Kind.RAISE, place, statement.exc)
        return None if last_name(site.error_class or statement) in SIGNALS else site
    if not isinstance(statement, (ast.Expr, ast.Assign, ast.Return)) or not statement.value:
        return None
    value = statement.value
    if isinstance(statement, ast.Expr) and builds_error(value, scope):
        return _with_error(Kind.DISCARD, place, value)
    inner = _formatted_error(value, scope) if isinstance(statement, ast.Expr) else None
    if inner:
        return _with_error(Kind.DISCARD, place, inner)
    if isinstance(value, ast.Call) and builds_error(value, scope):
        is_dropped = isinstance(statement, ast.Assign) and _is_unused(statement, scope)
        return _with_error(Kind.DISCARD if is_dropped else Kind.ELSEWHERE, place, value)
    if isinstance(value, ast.Call) and _is_warn(value.func) and value.args:
        return Site(Kind.ELSEWHERE, place, value.args[0])
    return None


def _prepared_messages(sites: Sequence[Site]) -> Iterator[Site]:
    """The assignments to locals that serve as messages and as nothing else."""
    messages: dict[tuple[Scope, str], set[ast.AST]] = {}
    for site in sites:
        if isinstance(site.message, ast.Name) and not site.further_arguments:
            messages.setdefault((site.scope, site.message.id), set()).add(site.message)
    for (scope, name), uses in messages.items():
        bindings = scope.bindings.get(name, [])
        operators = [getattr(each.place.statement, "op", None) for each in bindings]
        is_template = any(isinstance(each, ast.Mod) for each in operators)
        if is_template or not uses.issuperset(scope.loads.get(name, ())):
            continue
        for binding in bindings:
            statement = binding.place.statement
            value = statement.value if isinstance(statement, ast.AugAssign) else binding.value
            if value:
                yield Site(Kind.ELSEWHERE, binding.place, value)


def find_sites(places: Sequence[Place]) -> list[Site]:
    sites = [site for site in map(_site_at, places) if site]
    taken = {site.place for site in sites}
    return sites + [site for site in _prepared_messages(sites) if site.place not in taken]
