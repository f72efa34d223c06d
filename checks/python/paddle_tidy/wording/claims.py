"""A check as its reader sees it: what it tests, and what its message says."""

from __future__ import annotations

import ast
from functools import cached_property
from typing import Iterator

from ..syntax.condition import Outcome, atoms_of, failure_of, known_at
from ..syntax.fingerprint import shape_of
from ..syntax.scopes import Scope, remembered
from ..syntax.sites import Kind, Site, find_sites
from ..syntax.source import Source
from .subjects import Subject, subjects_of
from .text import Wording

# How many checks on either side may be the original of a copy.
_REACH = 4


class Claim:
    def __init__(self, site: Site, source: Source, index: int) -> None:
        self.site = site
        self.source = source
        self.failure = failure_of(site)
        self._index = index

    @property
    def line(self) -> int:
        is_assert = self.site.kind is Kind.ASSERT and not self.site.always_fails
        is_single = len(self.failure) == 1 and not is_assert
        return (self.failure[0].node if is_single else self.site.place.statement).lineno

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.site.message, self.source)

    @cached_property
    def atoms(self) -> list[Outcome]:
        return [atom for outcome in self.failure for atom in atoms_of(outcome)]

    @cached_property
    def expressions(self) -> dict[str, ast.expr]:
        """All that its condition has, by their shapes."""
        nodes = (node for atom in self.atoms for node in ast.walk(atom.node))
        return {shape_of(each): each for each in nodes if isinstance(each, ast.expr)}

    @cached_property
    def tested(self) -> list[Subject]:
        return [each for atom in self.atoms for each in self.subjects_of(atom.node)]

    @cached_property
    def printed(self) -> list[Subject]:
        nodes = [*(each.node for each in self.wording.shown), *self.site.further_arguments]
        return [each for node in nodes for each in self.subjects_of(node)]

    @cached_property
    def context(self) -> list[Subject]:
        """What the `if` statements around it have tested."""
        return [each for test, _ in known_at(self.site.place) for each in self.subjects_of(test)]

    def subjects_of(self, node: ast.AST) -> list[Subject]:
        return list(subjects_of(node, self.site.scope))

    def tests(self, subject: Subject) -> bool:
        return any(each.path == subject.path for each in self.tested)

    def is_parameter(self, subject: Subject) -> bool:
        return getattr(subject.node, "id", "") in self.site.scope.parameters

    def is_twin(self, mine: Subject, other: Claim, theirs: Subject) -> bool:
        """Whether the other check does to its subject what this one does to its own."""
        forms = [
            [(shape_of(node).replace(shape_of(one.node), ""), truth) for node, truth in each.atoms]
            for each, one in ((self, mine), (other, theirs))
        ]
        return forms[0] == forms[1]

    def neighbours(self) -> Iterator[Claim]:
        """The checks of its function, from the nearest outwards."""
        claims = _claims_in(self.site.scope, self.source)
        for distance in range(1, _REACH + 1):
            indices = (self._index - distance, self._index + distance)
            yield from (claims[each] for each in indices if 0 <= each < len(claims))


@remembered
def _claims_in(scope: Scope, source: Source) -> list[Claim]:
    sites = (each for each in find_sites(scope.places) if each.kind in (Kind.ASSERT, Kind.RAISE))
    return [Claim(site, source, index) for index, site in enumerate(filter(failure_of, sites))]


@remembered
def _claims_by_statement(scope: Scope, source: Source) -> dict[ast.stmt, Claim]:
    return {each.site.place.statement: each for each in _claims_in(scope, source)}


def claim_of(site: Site, source: Source) -> Claim | None:
    """None for an error that no condition leads to."""
    return _claims_by_statement(site.scope, source).get(site.place.statement)
