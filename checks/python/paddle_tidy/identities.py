"""What makes a faulty statement the same one in another version of its file."""

from __future__ import annotations

import ast
import re
from typing import Iterator

from .condition import Outcome, atoms_of, comparisons_of, failure_of
from .fingerprint import function_of, shape_of
from .message import words_of
from .sites import Kind, Site


def _normal_forms(atom: Outcome, with_names: bool) -> Iterator[str]:
    """The same for `assert a < b` and `if a >= b: raise`, and whatever a literal list holds."""
    tests = list(comparisons_of(atom))
    if not tests:
        yield f"{atom.truth} {shape_of(atom.node, with_names)}"
    for left, relation, right in tests:
        is_list = relation in (ast.In, ast.NotIn) and hasattr(right, "elts")
        other = "" if is_list else shape_of(right, with_names)
        yield f"{shape_of(left, with_names)} {relation.__name__} {other}"


def condition_of(site: Site, with_names: bool = True) -> str:
    failure = failure_of(site)
    branch = site.place.parent
    is_else = (
        site.kind is Kind.RAISE
        and branch
        and site.place.block is not getattr(branch.statement, "body", None)
    )
    if failure and not is_else:
        return " ".join(
            each for atom in atoms_of(failure[0]) for each in _normal_forms(atom, with_names)
        )
    # An `else` stays itself when the tests before it change.
    return f"{site.kind is Kind.DISCARD} {function_of(site.place) * with_names}"


def authors_words(site: Site) -> str:
    """The message without what a fix may have added to it."""
    return re.split(r"(?:But r|R)eceived ", words_of(site.message))[0].rstrip(". ")
