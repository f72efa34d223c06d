"""Says in words what a check with no message expected."""

from __future__ import annotations

import ast

from ..facts.counts import integer_of
from ..facts.purity import is_constant
from ..syntax.condition import (
    MIRRORS,
    OPPOSITES,
    Comparison,
    Outcome,
    comparisons_of,
    is_isinstance,
)
from ..syntax.scopes import Scope
from ..syntax.source import Source
from .lexicon import Lexicon

_DEMANDS: dict[type[ast.cmpop], str] = {
    ast.Is: "to be",
    ast.IsNot: "not to be",
    ast.In: "to be in",
    ast.NotIn: "not to be in",
}


def _comparison_of(atom: Outcome) -> Comparison | None:
    """The only one, with a number on the right."""
    tests = list(comparisons_of(atom))
    if len(tests) != 1:
        return None
    left, relation, right = tests[0]
    can_turn = relation in MIRRORS or relation in (ast.Eq, ast.NotEq)
    is_turned = can_turn and integer_of(left) is not None
    return Comparison(right, MIRRORS.get(relation, relation), left) if is_turned else tests[0]


def sides_of(failure: Outcome, scope: Scope, source: Source) -> list[str]:
    """What the expectation speaks of, in order, so that bare values can follow it."""
    atom = failure.without_not()
    if isinstance(atom.node, ast.Call) and is_isinstance(atom.node, scope):
        return [f"type({source.one_line(atom.node.args[0])})"]
    test = _comparison_of(atom)
    if not test or is_constant(test.left, scope):
        return []
    is_fixed = is_constant(test.right, scope) or test.relation in (ast.In, ast.NotIn)
    return [source.one_line(each) for each in [test.left, test.right][: 1 if is_fixed else 2]]


def _in_words(atom: Outcome, scope: Scope, source: Source, lexicon: Lexicon) -> str | None:
    node = atom.node
    if isinstance(node, ast.Call) and is_isinstance(node, scope):
        tested, kinds = node.args
        listed = map(source.one_line, getattr(kinds, "elts", None) or [kinds])
        names = " or ".join(each.replace("type(None)", "NoneType") for each in listed)
        return f"{source.one_line(tested)} {'not ' * atom.truth}to be an instance of {names}"
    test = _comparison_of(atom)
    if not test:
        return None
    sides = (test.left, test.right)
    left, right = (source.one_line(getattr(side, "target", side)) for side in sides)
    wanted = OPPOSITES[test.relation]
    return f"{left} {_DEMANDS.get(wanted) or 'to be ' + lexicon.phrases[wanted]} {right}"


def _joined(joint: str, parts: list[str]) -> str:
    """A subject that all parts share is said once."""
    start = parts[0].partition(" to be ")[0] + " to be "
    if start.endswith(" not to be ") or not all(each.startswith(start) for each in parts):
        return joint.join(parts)
    return start + joint.join(each[len(start) :] for each in parts)


def expectation(failure: Outcome, scope: Scope, source: Source, lexicon: Lexicon) -> str:
    whole = failure.without_not()
    nodes = whole.node.values if isinstance(whole.node, ast.BoolOp) else [whole.node]
    atoms = (Outcome(node, whole.truth).without_not() for node in nodes)
    parts = [_in_words(atom, scope, source, lexicon) for atom in atoms]
    if all(parts):
        joint = " or " if whole.settles_all_parts else " and "
        return f"Expected {_joined(joint, list(filter(None, parts)))}."
    code = source.one_line(whole.node)
    return f"Expected {code} to be false." if whole.truth else f"Expected {code}."
