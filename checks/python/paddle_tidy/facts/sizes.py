"""Which values are evidently numbers or descriptions, whose text is short."""

from __future__ import annotations

import ast
from typing import Callable, Iterator, Sequence

from ..syntax.fingerprint import shape_of
from ..syntax.scopes import Scope, last_name
from .counts import COUNTS
from .effects import DESCRIPTIONS

_ORDER = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
# With a number on either side, these fail for a string or a container.
_NUMERIC = (ast.Add, ast.Sub, ast.Div, ast.FloorDiv, ast.Pow)
_NUMBER_TYPES = ("bool", "float", "int")
_DEEPEST_ORIGIN = 3


def _is_shape(node: ast.expr, scope: Scope) -> bool:
    origin = scope.resolved(node)
    if isinstance(origin, ast.Subscript) and isinstance(origin.slice, ast.Slice):
        origin = origin.value
    return isinstance(origin, ast.Attribute) and origin.attr == "shape"


class Sizes:
    """For the values of one check."""

    def __init__(
        self,
        operations: Sequence[ast.AST],
        scope: Scope,
        is_given: Callable[[ast.expr], bool] = lambda _: False,
    ) -> None:
        """`operations` are taken to have worked, and what `is_given` to be a number."""
        self._scope = scope
        self._is_given = is_given
        self._proved: set[str] = set()
        # A later operation may prove the bound of an earlier one.
        count = -1
        while count < len(self._proved):
            count = len(self._proved)
            for node in operations:
                for number in self._numbers_in(node):
                    self._prove(number)

    def _numbers_in(self, node: ast.AST) -> Iterator[ast.expr]:
        """The operands that would have raised a TypeError, were they strings or containers."""
        if isinstance(node, ast.Compare):
            sides = [node.left, *node.comparators]
            # The later links of a chain may have been skipped.
            if isinstance(node.ops[0], _ORDER) and any(map(self.is_number, sides[:2])):
                yield from sides[:2]
            if isinstance(node.ops[0], (ast.Eq, ast.NotEq)) and any(map(self.is_number, sides[:2])):
                yield from filter(_divides, map(self._scope.resolved, sides[:2]))
        elif isinstance(node, ast.BinOp) and isinstance(node.op, _NUMERIC):
            # A path divides by text, and sets subtract.
            is_only_numeric = isinstance(node.op, (ast.FloorDiv, ast.Pow))
            if is_only_numeric or self.is_number(node.left) or self.is_number(node.right):
                yield from (node.left, node.right)

    def _prove(self, node: ast.expr) -> None:
        self._proved.add(shape_of(node))
        if isinstance(node, ast.Call) and self._scope.is_builtin(node.func, "abs"):
            parts = node.args
        elif isinstance(node, ast.NamedExpr):
            parts = [node.target]
        elif isinstance(node, (ast.BinOp, ast.UnaryOp)) and not isinstance(node.op, ast.Not):
            parts = [each for each in ast.iter_child_nodes(node) if isinstance(each, ast.expr)]
        else:
            parts = []
        for each in parts:
            self._prove(each)

    def is_number(self, node: ast.expr, depth: int = 0) -> bool:
        """Or a tensor or an array, which abridges its own text."""
        if shape_of(node) in self._proved or self._is_given(node):
            return True
        if isinstance(node, ast.Constant):
            return isinstance(node.value, (int, float))
        if isinstance(node, ast.UnaryOp):
            return self.is_number(node.operand, depth)
        if isinstance(node, ast.BinOp):
            return self.is_number(node.left, depth) and self.is_number(node.right, depth)
        if isinstance(node, ast.Call):
            is_count = isinstance(node.func, ast.Attribute) and node.func.attr in COUNTS
            return is_count or self._scope.is_builtin(node.func, "len", *_NUMBER_TYPES)
        if isinstance(node, ast.Subscript):
            return _is_shape(node.value, self._scope) and not isinstance(node.slice, ast.Slice)
        if isinstance(node, ast.Name):
            origin = self._scope.resolved(node)
            is_local = self._scope.owner_of(node.id) is self._scope or node.id.isupper()
            is_traced = origin is not node and is_local and depth < _DEEPEST_ORIGIN
            return is_traced and self.is_number(origin, depth + 1)
        return last_name(node) == "ndim"

    def is_description(self, node: ast.expr) -> bool:
        """A shape or a data type."""
        origin = self._scope.resolved(node)
        is_described = isinstance(origin, ast.Attribute) and origin.attr in DESCRIPTIONS
        is_dtype = isinstance(origin, ast.Call) and last_name(origin.func) == "convert_dtype"
        return is_described or is_dtype or _is_shape(node, self._scope)

    def is_short(self, node: ast.expr) -> bool:
        return self.is_number(node) or self.is_description(node)


def _divides(node: ast.expr) -> bool:
    return isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Div, ast.Mod))
