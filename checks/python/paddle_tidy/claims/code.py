"""An expression, as a `Code`."""

from __future__ import annotations

import ast
from enum import IntEnum
from typing import Callable, Sequence

from ..encoding import counted, encode
from ..facts.effects import index_of
from ..facts.purity import is_constant
from ..syntax.scopes import Scope, names_in

# The bytes of the file that a node takes.
Locator = Callable[[ast.expr], "tuple[int, int]"]

SELVES = ("self", "cls")
_DEEPEST = 32
_LONGEST_LIST = 32
_LARGEST_NUMBER = 1e30
_SIGNS: dict[type[ast.AST], str] = {
    ast.Eq: "==",
    ast.Is: "==",
    ast.NotEq: "!=",
    ast.IsNot: "!=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.In: "in",
    ast.NotIn: "not in",
    ast.And: "&&",
    ast.Or: "||",
    ast.Not: "!",
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "/",
    ast.Mod: "%",
}


class Form(IntEnum):
    VARIABLE = 0
    MEMBER = 1
    METHOD = 2
    ELEMENT = 3
    FUNCTION = 4
    OPERATION = 5
    LIST = 6
    NUMBER = 7
    TEXT = 8
    NULL = 9
    CONSTANT = 10


def code(
    form: Form,
    name: str = "",
    parts: Sequence[bytes] = (),
    place: tuple[int, int] = (0, 0),
    sign: tuple[int, int] = (0, 0),
) -> bytes:
    return encode(form, name, *place, *sign) + counted(parts)


def nowhere(node: ast.expr) -> tuple[int, int]:
    return 0, 0


def _number(node: ast.expr) -> str:
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        inner = _number(node.operand)
        return inner and f"-{inner}"
    value = node.value if isinstance(node, ast.Constant) else None
    if isinstance(value, bool) or not isinstance(value, (int, float)):
        return ""
    return repr(value) if abs(value) < _LARGEST_NUMBER else ""


class Describer:
    def __init__(self, scope: Scope, locate: Locator) -> None:
        self._scope = scope
        self._locate = locate
        self._depth = 0
        # The variables of the comprehensions around the node in hand.
        self._hidden: set[str] = set()

    def describe(self, node: ast.expr) -> bytes:
        if self._depth == _DEEPEST:
            return code(Form.OPERATION)
        self._depth += 1
        if isinstance(node, ast.Compare):
            made = self._compare(node)
        else:
            made = code(*self._parts(node), self._locate(node))
        self._depth -= 1
        return made

    def _all(self, nodes: Sequence[ast.AST]) -> list[bytes]:
        return [self.describe(each) for each in nodes[:_LONGEST_LIST] if isinstance(each, ast.expr)]

    def _compare(self, node: ast.Compare) -> bytes:
        """`a < b < c` is two."""
        tests = []
        for left, sign, right in zip([node.left, *node.comparators], node.ops, node.comparators):
            (begin, after_left), (before_right, end) = self._locate(left), self._locate(right)
            parts = self._all([left, right])
            between = (after_left, before_right)
            tests.append(code(Form.OPERATION, _SIGNS[type(sign)], parts, (begin, end), between))
        return code(Form.OPERATION, "&&", tests) if len(tests) > 1 else tests[0]

    def _is_variable(self, node: ast.expr) -> bool:
        """Otherwise it is read from a module or a class."""
        while isinstance(node, ast.Attribute):
            if getattr(node.value, "id", "") in SELVES:
                return not node.attr.endswith("__")
            node = node.value
        if not isinstance(node, ast.Name):
            return True
        is_own = node.id in SELVES or node.id in self._hidden
        return not is_own and self._scope.is_variable(node.id)

    def _name(self, node: ast.Name | ast.Attribute) -> tuple[Form, str, list[bytes]]:
        name = node.id if isinstance(node, ast.Name) else node.attr
        is_fixed = name.isupper() and is_constant(node, self._scope)
        if is_fixed or not self._is_variable(node):
            return Form.CONSTANT, name, []
        if isinstance(node, ast.Name) or getattr(node.value, "id", "") in SELVES:
            return Form.VARIABLE, name, []
        return Form.MEMBER, name, self._all([node.value])

    def _call(self, node: ast.Call) -> tuple[Form, str, list[bytes]]:
        given = [*node.args, *(each.value for each in node.keywords)]
        called = node.func
        if isinstance(called, ast.Attribute) and self._is_variable(called.value):
            return Form.METHOD, called.attr, self._all([called.value, *given])
        if isinstance(called, ast.Name) and self._scope.is_variable(called.id):
            return Form.METHOD, "", self._all([called, *given])
        name: str = getattr(called, "id", "") or getattr(called, "attr", "")
        return Form.FUNCTION, name, self._all(given)

    def _comprehension(self, node: ast.expr, loops: Sequence[ast.comprehension]) -> list[bytes]:
        parts, outer = self._all([loops[0].iter]), self._hidden
        self._hidden = outer.union(*(names_in(each.target) for each in loops))
        parts += self._all(list(ast.iter_child_nodes(node)))
        parts += self._all([each.iter for each in loops[1:]])
        parts += self._all([test for each in loops for test in each.ifs])
        self._hidden = outer
        return parts

    def _parts(self, node: ast.expr) -> tuple[Form, str, list[bytes]]:
        if _number(node):
            return Form.NUMBER, _number(node), []
        if isinstance(node, ast.Constant):
            if isinstance(node.value, str):
                return Form.TEXT, node.value, []
            truth = str(node.value) if isinstance(node.value, bool) else ""
            return Form.NULL if node.value is None else Form.CONSTANT, truth, []
        if isinstance(node, (ast.Name, ast.Attribute)):
            return self._name(node)
        if isinstance(node, ast.Call):
            return self._call(node)
        if isinstance(node, ast.Subscript):
            index = index_of(node)
            inner = self._all([index] if isinstance(index, ast.expr) else [])
            is_slice = not inner or isinstance(index, ast.Slice)
            return Form.ELEMENT, "", self._all([node.value]) + ([] if is_slice else inner)
        if hasattr(node, "generators"):
            return Form.LIST, "", self._comprehension(node, node.generators)
        children = [] if isinstance(node, ast.Lambda) else list(ast.iter_child_nodes(node))
        if isinstance(node, (ast.Tuple, ast.List, ast.Set)):
            # A list that is cut short must not seem whole.
            rest = [code(Form.OPERATION)] * (len(node.elts) > _LONGEST_LIST)
            return Form.LIST, "", self._all(node.elts) + rest
        operator: ast.AST = getattr(node, "op", node)
        return Form.OPERATION, _SIGNS.get(type(operator), ""), self._all(children)
