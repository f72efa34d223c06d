"""Says in words what a check with no message expected."""

from __future__ import annotations

import ast

from ..syntax.condition import OPPOSITES, Outcome, comparisons_of, is_isinstance
from ..syntax.scopes import Scope
from ..syntax.source import Source
from .lexicon import Lexicon

_DEMANDS: dict[type[ast.cmpop], str] = {
    ast.Is: "to be",
    ast.IsNot: "not to be",
    ast.In: "to be in",
    ast.NotIn: "not to be in",
}


def _in_words(atom: Outcome, scope: Scope, source: Source, lexicon: Lexicon) -> str | None:
    node = atom.node
    if isinstance(node, ast.Call) and is_isinstance(node, scope):
        tested, kinds = node.args
        names = " or ".join(map(source.one_line, getattr(kinds, "elts", None) or [kinds]))
        return f"{source.one_line(tested)} {'not ' * atom.truth}to be an instance of {names}"
    tests = list(comparisons_of(atom))
    if len(tests) != 1:
        return None
    sides = (tests[0].left, tests[0].right)
    left, right = (source.one_line(getattr(side, "target", side)) for side in sides)
    wanted = OPPOSITES[tests[0].relation]
    return f"{left} {_DEMANDS.get(wanted) or 'to be ' + lexicon.phrases[wanted]} {right}"


def expectation(failure: Outcome, scope: Scope, source: Source, lexicon: Lexicon) -> str:
    whole = failure.without_not()
    nodes = whole.node.values if isinstance(whole.node, ast.BoolOp) else [whole.node]
    atoms = (Outcome(node, whole.truth).without_not() for node in nodes)
    parts = [_in_words(atom, scope, source, lexicon) for atom in atoms]
    if all(parts):
        joint = " or " if whole.settles_all_parts else " and "
        return f"Expected {joint.join(filter(None, parts))}."
    code = source.one_line(whole.node)
    return f"Expected {code} to be false." if whole.truth else f"Expected {code}."
