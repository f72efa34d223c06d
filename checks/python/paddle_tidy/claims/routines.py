"""The checks of each function, with what the program needs to report them."""

from __future__ import annotations

import ast
from enum import IntEnum
from itertools import islice
from typing import Callable, Iterator, Sequence

from ..encoding import counted, encode
from ..facts.input_checks import PADDLES_CHECKS
from ..syntax.condition import Outcome, failure_of, known_at
from ..syntax.scopes import Place, Scope, last_name
from ..syntax.sites import Kind, Site
from ..syntax.source import Source
from .code import SELVES, Describer, Form, code
from .flows import flows_into, variables_in
from .sentence import sentence_of

_MOST_BRANCHES = 4


class _ClaimKind(IntEnum):
    CHECK = 0
    LAST_BRANCH = 1
    LABEL = 2
    TEXT = 3


def _labelled_by(statement: ast.stmt) -> Sequence[ast.expr]:
    """The value and the label of `check_type(x, "x", ...)`."""
    call = statement.value if isinstance(statement, ast.Expr) else None
    if not isinstance(call, ast.Call) or last_name(call.func) not in PADDLES_CHECKS:
        return ()
    is_label = len(call.args) > 1 and isinstance(getattr(call.args[1], "value", None), str)
    return call.args[:2] if is_label else ()


def find_labels(places: Sequence[Place]) -> Iterator[Site]:
    for place in places:
        for label in _labelled_by(place.statement)[1:]:
            yield Site(Kind.ELSEWHERE, place, label)


def _failure_of(site: Site) -> list[Outcome]:
    if site.kind in (Kind.ASSERT, Kind.RAISE):
        return failure_of(site)
    return [Outcome(each, False) for each in _labelled_by(site.place.statement)[:1]]


def _kind_of(site: Site, failure: Sequence[Outcome]) -> _ClaimKind:
    if not failure:
        return _ClaimKind.TEXT
    if site.kind is Kind.ELSEWHERE:
        return _ClaimKind.LABEL
    return _ClaimKind.CHECK if len(failure) == 1 else _ClaimKind.LAST_BRANCH


def _assigned_between(earlier: Site, later: Site) -> list[ast.Assign] | None:
    """None if anything else stands between the two."""
    first, second = (
        each.place.parent if each.always_fails and each.place.parent else each.place
        for each in (earlier, later)
    )
    between = first.block[first.index + 1 : second.index]
    assignments = [each for each in between if isinstance(each, ast.Assign)]
    follows = (
        first.block is second.block
        and first.index < second.index
        and not getattr(first.statement, "orelse", None)
    )
    return assignments if follows and len(assignments) == len(between) else None


def _follows_raise(site: Site) -> bool:
    place = site.place.parent if site.always_fails and site.place.parent else site.place
    return place.index > 0 and isinstance(place.block[place.index - 1], ast.Raise)


def _routine(scope: Scope, sites: Sequence[Site], source: Source) -> bytes:
    describer = Describer(scope, source.bytes_of_node)
    claims = []
    wanted: set[str] = set()
    previous: Site | None = None
    for site in sites:
        failure = _failure_of(site)
        ways = [
            code(Form.OPERATION, "!", [describer.describe(test)])
            if truth
            else describer.describe(test)
            for test, truth in failure
        ]
        own = [test for test, _ in failure]
        branches = islice(known_at(site.place), _MOST_BRANCHES + len(own)) if own else ()
        around = [test for test, _ in branches if test not in own]
        between = _assigned_between(previous, site) if own and previous else None
        wanted.update(*(variables_in(each.targets[0]) for each in between or []))
        claims.append(
            encode(_kind_of(site, failure), *source.bytes_of_node(site.place.statement))
            + (ways[0] if len(ways) == 1 else code(Form.OPERATION, "||", ways))
            + sentence_of(site.message, scope, source)
            + counted(map(describer.describe, around))
            + encode(between is not None, _follows_raise(site))
        )
        if own:
            previous = site
            wanted.update(*map(variables_in, [*own, *around, *filter(None, [site.message])]))
    parameters = (encode(name) for name in scope.parameters if name not in SELVES)
    flows = flows_into(wanted, sites[-1].place, scope, source)
    return counted(parameters) + flows + counted(claims)


def describe(sites: Sequence[Site], source: Source, report: Callable[[Site], bytes]) -> bytes:
    """The routines, and then the `report` of each of their claims."""
    by_scope: dict[Scope, list[Site]] = {}
    for site in sorted(sites, key=lambda each: each.place.number):
        if site.message or _failure_of(site):
            by_scope.setdefault(site.scope, []).append(site)
    routines = counted(_routine(scope, own, source) for scope, own in by_scope.items())
    return routines + b"".join(report(site) for own in by_scope.values() for site in own)
