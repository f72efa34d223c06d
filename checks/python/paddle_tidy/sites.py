"""Finds the statements that hold an error's message."""

from __future__ import annotations

import ast
import builtins
from enum import Enum, auto
from typing import Iterator, NamedTuple, Sequence

from .scopes import Place, Scope, last_name

_BUILTIN_ERRORS = [
    name
    for name, value in vars(builtins).items()
    if isinstance(value, type) and issubclass(value, BaseException)
]
# Their arguments are data, or they are no errors at all.
_SIGNALS = (
    "StopIteration",
    "StopAsyncIteration",
    "GeneratorExit",
    "KeyboardInterrupt",
    "SystemExit",
)
_TAKE_FIELDS = ("Unicode", "Syntax", "Indentation", "Tab", "ExceptionGroup", "BaseExceptionGroup")
_ENDINGS = ("Error", "Exception")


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
    def error_class(self) -> ast.expr | None:
        return self.error.func if isinstance(self.error, ast.Call) else self.error

    @property
    def is_builtin(self) -> bool:
        """Whether the exception is known to show its one argument as it is."""
        named = self.error_class
        return (
            named is not None
            and self.scope.is_builtin(named, *_BUILTIN_ERRORS)
            and not last_name(named).startswith(_TAKE_FIELDS)
        )

    @property
    def further_arguments(self) -> Sequence[ast.expr]:
        if not isinstance(self.error, ast.Call):
            return ()
        return [*self.error.args[1:], *(each.value for each in self.error.keywords)]


def _is_error_class(node: ast.expr, scope: Scope, depth: int = 0) -> bool:
    name = last_name(node)
    owner = scope.owner_of(name) if isinstance(node, ast.Name) else None
    if isinstance(node, ast.Name) and not owner:
        return name in _BUILTIN_ERRORS
    definitions = [each.node for each in owner.bindings.get(name, [])] if owner else []
    if all(isinstance(each, ast.alias) for each in definitions):
        # Such as self.assertRaisesError, or the user's own logError.
        is_method = isinstance(node, ast.Attribute) and scope.is_variable(last_name(node.value))
        return name[:1].isupper() and name.endswith(_ENDINGS) and not is_method
    bases = [base for each in definitions for base in getattr(each, "bases", ())]
    return depth < len(_BUILTIN_ERRORS) and any(_is_error_class(b, scope, depth + 1) for b in bases)


def _builds_error(node: ast.expr | None, scope: Scope) -> bool:
    named = node.func if isinstance(node, ast.Call) else node
    # The name comes first, since looking one up reads the whole scope.
    if named is None or not last_name(named).lstrip("_")[:1].isupper():
        return False
    return last_name(named) not in _SIGNALS and _is_error_class(named, scope)


def _with_error(kind: Kind, place: Place, error: ast.expr) -> Site:
    arguments = error.args if isinstance(error, ast.Call) else []
    return Site(kind, place, arguments[0] if arguments else None, error)


def misplaced_error(site: Site) -> ast.Call | None:
    """The exception in `raise E("%s") % x` or `raise E("{}").format(x)`."""
    inner = site.error.left if isinstance(site.error, ast.BinOp) else None
    if isinstance(site.error_class, ast.Attribute) and site.error_class.attr == "format":
        inner = site.error_class.value
    return inner if isinstance(inner, ast.Call) and _builds_error(inner, site.scope) else None


def _uses(name: str, scope: Scope) -> list[ast.Name]:
    nodes = (each for each in ast.walk(scope.node) if isinstance(each, ast.Name))
    return [each for each in nodes if each.id == name and isinstance(each.ctx, ast.Load)]


def _is_unused(statement: ast.Assign, scope: Scope) -> bool:
    target, *others = statement.targets
    is_local = bool(scope.definition) and not isinstance(scope.node, ast.ClassDef)
    if others or not is_local or not isinstance(target, ast.Name) or target.id.startswith("_"):
        return False
    escapes = any(isinstance(each.statement, (ast.Global, ast.Nonlocal)) for each in scope.places)
    return not (escapes or _uses(target.id, scope) or _uses("locals", scope))


def _is_warn(node: ast.expr) -> bool:
    is_warn = isinstance(node, ast.Attribute) and node.attr == "warn"
    return is_warn and last_name(getattr(node, "value", node)) == "warnings"


def _site_at(place: Place) -> Site | None:
    statement, scope = place.statement, place.scope
    if isinstance(statement, ast.Assert):
        if isinstance(statement.test, ast.Call) and _builds_error(statement.test, scope):
            return _with_error(Kind.DISCARD, place, statement.test)
        if isinstance(statement.msg, ast.Call) and _builds_error(statement.msg, scope):
            return _with_error(Kind.ASSERT, place, statement.msg)
        return Site(Kind.ASSERT, place, statement.msg)
    if isinstance(statement, ast.Raise) and statement.exc:
        site = _with_error(Kind.RAISE, place, statement.exc)
        return None if last_name(site.error_class or statement) in _SIGNALS else site
    if not isinstance(statement, (ast.Expr, ast.Assign, ast.Return)) or not statement.value:
        return None
    value = statement.value
    if isinstance(statement, ast.Expr) and _builds_error(value, scope):
        return _with_error(Kind.DISCARD, place, value)
    if isinstance(value, ast.Call) and _builds_error(value, scope):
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
        if is_template or not uses.issuperset(_uses(name, scope)):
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
