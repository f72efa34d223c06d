"""What makes a faulty statement the same one in another version of its file."""

from __future__ import annotations

import ast
import re
from typing import Iterator

from .findings import Identity
from .syntax.condition import Outcome, atoms_of, comparisons_of, failure_of
from .syntax.fingerprint import function_of, identify, shape_of
from .syntax.message import words_of
from .syntax.scopes import last_name
from .syntax.sites import Kind, Site


def _normal_forms(atom: Outcome) -> Iterator[str]:
    """The same for `assert a < b` and `if a >= b: raise`, whatever values or types it lists."""
    tests = list(comparisons_of(atom))
    node = atom.node
    if isinstance(node, ast.Call) and last_name(node.func) == "isinstance" and node.args:
        yield f"{atom.truth} type of {shape_of(node.args[0])}"
    elif not tests:
        yield f"{atom.truth} {shape_of(node)}"
    for left, relation, right in tests:
        is_list = relation in (ast.In, ast.NotIn) and hasattr(right, "elts")
        other = "" if is_list else shape_of(right)
        yield f"{shape_of(left)} {relation.__name__} {other}"


def _own_condition(site: Site) -> str:
    """Empty for an `else`, which stays itself when the tests before it change."""
    branch = site.place.parent
    is_in_body = branch is not None and site.place.is_in_body_of(branch.statement)
    statement = site.place.statement
    if site.kind is Kind.ASSERT and isinstance(statement, ast.Assert):
        failure = [Outcome(statement.test, False)]
    else:
        failure = failure_of(site) if is_in_body else []
    atoms = (atom for outcome in failure for atom in atoms_of(outcome))
    return " ".join(each for atom in atoms for each in _normal_forms(atom))


def identity_of(check: str, site: Site, by_words: bool) -> Identity:
    """With `by_words`, the fault lies in the text, so another text is another fault."""
    kind = "unraised " if site.kind is Kind.DISCARD else ""
    condition = _own_condition(site) or kind + function_of(site.place)
    return identify(check + _authors_words(site) * by_words, condition)


def _authors_words(site: Site) -> str:
    """The message without what a fix may have added to it."""
    return re.split(r"(?:But r|R)eceived ", words_of(site.message))[0].rstrip(". ")
