"""The `match` whose case holds an error. Python 3.8 has no classes for its nodes."""

from __future__ import annotations

import ast
from typing import Any, Iterator, NamedTuple, Sequence

from .nodes import walk
from .scopes import name_bound_by
from .sites import Site


def _kind(pattern: Any) -> str:
    return type(pattern).__name__


def _alternatives(pattern: Any) -> Iterator[Any]:
    """Without `|` and `as`."""
    if _kind(pattern) == "MatchOr":
        for each in pattern.patterns:
            yield from _alternatives(each)
    elif _kind(pattern) == "MatchAs" and pattern.pattern:
        yield from _alternatives(pattern.pattern)
    else:
        yield pattern


def _takes_all(pattern: Any) -> bool:
    return any(_kind(each) == "MatchAs" for each in _alternatives(pattern))


def _tests_only_type(pattern: Any) -> bool:
    if _kind(pattern) == "MatchClass":
        return all(map(_takes_all, [*pattern.patterns, *pattern.kwd_patterns]))
    return _kind(pattern) == "MatchSingleton" and pattern.value is None


def _is_row(pattern: Any, length: int) -> bool:
    parts = pattern.patterns if _kind(pattern) == "MatchSequence" else []
    return len(parts) == length and "MatchStar" not in map(_kind, parts)


def _tested(
    subject: ast.expr, patterns: Sequence[Any], is_guarded: bool
) -> Iterator[tuple[ast.expr, bool]]:
    tests = [one for each in patterns for one in _alternatives(each) if not _takes_all(one)]
    if isinstance(subject, (ast.Tuple, ast.List)):
        is_fixed = not any(isinstance(each, ast.Starred) for each in subject.elts)
        is_table = is_fixed and all(_is_row(each, len(subject.elts)) for each in tests)
        for index, element in enumerate(subject.elts):
            if is_table:
                yield from _tested(element, [each.patterns[index] for each in tests], is_guarded)
            else:
                yield element.value if isinstance(element, ast.Starred) else element, False
        return
    has_class = "MatchClass" in map(_kind, tests)
    if has_class:
        yield subject, True
    if is_guarded or (tests and not (has_class and all(map(_tests_only_type, tests)))):
        yield subject, False


class Choice(NamedTuple):
    subject: ast.expr
    # Those that were tried, up to the one with the error.
    cases: Sequence[Any]

    @property
    def pattern(self) -> Any:
        return self.cases[-1].pattern

    @property
    def guard(self) -> ast.expr | None:
        guard: ast.expr | None = self.cases[-1].guard
        return guard

    @property
    def tried(self) -> list[ast.AST]:
        """The patterns and guards that may have run since the subject was evaluated."""
        return [part for each in self.cases for part in (each.pattern, each.guard) if part]

    @property
    def captured(self) -> set[str]:
        """A case that does not match may have bound its names all the same."""
        nodes = (node for each in self.cases for node in walk(each.pattern))
        return set(filter(None, map(name_bound_by, nodes)))

    @property
    def alias(self) -> ast.Name | None:
        """The `other` of `case other:`, placed where it is written."""
        name = name_bound_by(self.pattern) if _kind(self.pattern) == "MatchAs" else None
        if not name:
            return None
        last = self.pattern
        begin = last.end_col_offset - len(name.encode())
        place = {"lineno": last.end_lineno, "col_offset": begin}
        ends = {"end_lineno": last.end_lineno, "end_col_offset": last.end_col_offset}
        return ast.Name(name, ast.Load(), **place, **ends)

    def unmatched(self, subject: ast.expr) -> list[tuple[ast.expr, bool]]:
        """What fell through to a catch-all, and whether its type is what the cases tested."""
        *earlier, last = self.cases
        if not _takes_all(last.pattern):
            return []
        # Such a guard may have turned down a value of the right type.
        is_guarded = any(each.guard for each in earlier)
        return list(_tested(subject, [each.pattern for each in earlier], is_guarded))


def choice_of(site: Site) -> Choice | None:
    outer: Any = site.place.parent.statement if site.place.parent else None
    if not site.always_fails or _kind(outer) != "Match":
        return None
    index = next(at for at, each in enumerate(outer.cases) if each.body is site.place.block)
    return Choice(outer.subject, outer.cases[: index + 1])
