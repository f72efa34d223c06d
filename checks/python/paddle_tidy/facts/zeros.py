"""What a function's tests and calls do with an argument that is zero."""

from __future__ import annotations

import ast

from ..syntax.condition import RELATIONS, Outcome, comparisons_of
from ..syntax.nodes import walk
from ..syntax.order import Step, literal_of
from ..syntax.scopes import Binding, Place, last_name
from .guards import BOTH_WAYS, NO_WAY, Argument, Ways, is_guarded_by, only
from .origins import KEEP_ZERO, Origin, class_of, field_of, is_blind, origins_of

_ARITHMETIC = (*KEEP_ZERO, "divmod", "len", "numel", "pow", "max", "min", "range")
_DIVISIONS = (ast.Div, ast.FloorDiv, ast.Mod)


class Zero(Argument):
    """An argument, or a dimension of it, that is zero."""

    def __init__(self, origin: Origin, enters_methods: bool = True) -> None:
        self._origin = origin
        self._enters_methods = enters_methods

    def is_held_by(self, node: ast.expr, place: Place) -> bool:
        # An empty value is false, and one of its dimensions may be tested for another.
        return any(each[:2] == self._origin[:2] for each in origins_of(node, place))

    def _is_in(self, node: ast.AST, place: Place) -> bool:
        """Other than as a divisor, which has failed by the time it is tested."""
        if isinstance(node, ast.expr) and self.is_held_by(node, place):
            return True
        if isinstance(node, ast.BinOp) and isinstance(node.op, _DIVISIONS):
            return self._is_in(node.left, place)
        if isinstance(node, ast.Call) and is_blind(node):
            return False
        if isinstance(node, ast.Attribute) and node.attr in ("dtype", "ndim"):
            return False
        return any(self._is_in(each, place) for each in ast.iter_child_nodes(node))

    def _compare(self, atom: ast.Compare, place: Place) -> Ways:
        ways = only(True)
        for left, sign, right in comparisons_of(Outcome(atom, True)):
            sides = (left, right)
            a, b = (0 if self.is_held_by(each, place) else literal_of(each) for each in sides)
            if sign in (ast.Is, ast.IsNot) or not any(self._is_in(e, place) for e in sides):
                ways = BOTH_WAYS
            elif a is None or b is None or sign in (ast.In, ast.NotIn):
                return NO_WAY
            elif not RELATIONS[sign](a, b):
                return only(False)
        return ways

    def judge(self, atom: ast.expr, place: Place) -> Ways:
        if isinstance(atom, ast.Compare):
            return self._compare(atom, place)
        if isinstance(atom, ast.Call) and atom.args and self.is_held_by(atom.args[0], place):
            function, kinds = last_name(atom.func), atom.args[1:]
            if function == "range" and not kinds:
                return only(False)
            if function == "isinstance" and "int" in map(last_name, walk(atom)):
                return only(True)
        if self.is_held_by(atom, place):
            return only(False)
        return NO_WAY if self._is_in(atom, place) else BOTH_WAYS

    def _is_handed_to(self, call: ast.Call, place: Place) -> bool:
        given = [*call.args, *(each.value for each in call.keywords)]
        # A method of the value may fill it.
        given += [call.func.value] if isinstance(call.func, ast.Attribute) else []
        parts = (part for each in given for part in getattr(each, "elts", [each]))
        meant = (self._origin, self._origin._replace(dimension=""))
        return any(each in meant for part in parts for each in origins_of(part, place))

    def _is_stopped_in_method(self, call: ast.Call, place: Place) -> bool:
        """One that is called on `self` sees the fields."""
        owner = class_of(place.scope) if self._enters_methods else None
        methods = owner.inner if owner else ()
        inside = Zero(self._origin, enters_methods=False)
        return any(is_guarded_by(inside, e) for e in methods if e.name == field_of(call.func))

    def is_stopped_by(self, step: Step) -> bool:
        node, place = step.node, step.place
        if isinstance(node, ast.Call):
            if step.is_in_message or is_blind(node) or last_name(node.func) in _ARITHMETIC:
                return False
            return self._is_handed_to(node, place) or self._is_stopped_in_method(node, place)
        if isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Store):
            value = Binding(place, node).value
            return self.is_held_by(node, place) and not (value and self.is_held_by(value, place))
        return self.decides_a_value(step)
