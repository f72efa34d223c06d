"""Evaluates a condition on the arguments of an operator, without running any of the file's code."""

from __future__ import annotations

import ast
import builtins
import operator
from dataclasses import dataclass
from typing import Any, Callable, Mapping

from ..syntax.condition import RELATIONS
from ..syntax.order import index_of
from ..syntax.scopes import last_name

_DATA_TYPES = (
    *("bool", "uint8", "int8", "int16", "int32", "int64"),
    *("float16", "bfloat16", "float32", "float64", "complex64", "complex128"),
)
_SHORT_NAMES = {"fp16": "float16", "bf16": "bfloat16", "fp32": "float32", "fp64": "float64"}
# No power or shift, which could fill the memory.
_ARITHMETIC: dict[type[ast.AST], Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.USub: operator.neg,
}
_BUILTINS: dict[str, Callable[..., Any]] = {
    name: getattr(builtins, name)
    for name in ("len", "all", "any", "abs", "min", "max", "list", "tuple")
}


class UnknownError(Exception):
    """The value depends on something that is not known."""


@dataclass(frozen=True, eq=False)
class DataType:
    name: str

    def __eq__(self, other: object) -> bool:
        # Whether it equals its name depends on the version of Paddle.
        if not isinstance(other, DataType):
            raise UnknownError
        return self.name == other.name

    def __hash__(self) -> int:
        return hash(self.name)


@dataclass(frozen=True, eq=False)
class Tensor:
    """Whatever reads its elements is unknown."""

    shape: list[int]
    dtype: DataType

    def __bool__(self) -> bool:
        raise UnknownError

    def __eq__(self, other: object) -> bool:
        raise UnknownError

    def __hash__(self) -> int:
        raise UnknownError


def value_of(given: object) -> object:
    """For an argument as `paddle-tidy operator` prints it in JSON."""
    if isinstance(given, list):
        return [value_of(each) for each in given]
    if not isinstance(given, dict):
        return given
    if "shape" in given:
        return Tensor(given["shape"], DataType(given["dtype"]))
    if "dtype" in given:
        return DataType(given["dtype"])
    raise UnknownError


class Evaluator:
    def __init__(self, look_up: Callable[[str], Any], is_hidden: Callable[[str], bool]) -> None:
        """`is_hidden` tells whether the file gives the name of a builtin another meaning."""
        self._look_up = look_up
        self._is_hidden = is_hidden

    def evaluate(self, node: ast.AST) -> object:
        try:
            return self._value(node, {})
        except (TypeError, ValueError, LookupError, ArithmeticError) as wrong:
            raise UnknownError from wrong

    def _member(self, node: ast.Attribute, items: Mapping[str, Any]) -> object:
        name = _SHORT_NAMES.get(node.attr.lower(), node.attr.lower())
        if last_name(node.value) in ("paddle", "VarType", "DataType") and name in _DATA_TYPES:
            return DataType(name)
        owner = self._value(node.value, items)
        if not isinstance(owner, Tensor):
            raise UnknownError
        return {"shape": owner.shape, "ndim": len(owner.shape), "dtype": owner.dtype}[node.attr]

    def _call(self, node: ast.Call, items: Mapping[str, Any]) -> object:
        name, given = last_name(node.func), [self._value(each, items) for each in node.args]
        if node.keywords:
            raise UnknownError
        if name == "convert_dtype" and len(given) == 1 and isinstance(given[0], DataType):
            # NumPy has no bfloat16.
            return "uint16" if given[0].name == "bfloat16" else given[0].name
        if isinstance(node.func, ast.Attribute) and name in ("dim", "ndimension"):
            return self._member(ast.Attribute(node.func.value, "ndim", ast.Load()), items)
        if not isinstance(node.func, ast.Name) or self._is_hidden(name):
            raise UnknownError
        return _BUILTINS[name](*given)

    def _compare(self, node: ast.Compare, items: Mapping[str, Any]) -> bool:
        left = self._value(node.left, items)
        for sign, part in zip(node.ops, node.comparators):
            right = self._value(part, items)
            is_identity = isinstance(sign, (ast.Is, ast.IsNot))
            # A user may give a list or a tuple for the same argument.
            if (is_identity and right is not None) or {type(left), type(right)} == {list, tuple}:
                raise UnknownError
            if not RELATIONS[type(sign)](left, right):
                return False
            left = right
        return True

    def _items(self, node: ast.ListComp | ast.GeneratorExp, items: Mapping[str, Any]) -> object:
        (loop,) = node.generators
        if not isinstance(loop.target, ast.Name):
            raise UnknownError
        rounds = ({**items, loop.target.id: each} for each in self._value(loop.iter, items))
        kept = (each for each in rounds if all(self._value(test, each) for test in loop.ifs))
        return [self._value(node.elt, each) for each in kept]

    def _value(self, node: ast.AST, items: Mapping[str, Any]) -> Any:  # noqa: ANN401
        """`items` holds the variables of the comprehensions around it."""
        if isinstance(node, ast.Constant):
            return node.value
        if isinstance(node, ast.Name):
            return items[node.id] if node.id in items else self._look_up(node.id)
        if isinstance(node, (ast.List, ast.Tuple, ast.Set)):
            parts = [self._value(each, items) for each in node.elts]
            return parts if isinstance(node, ast.List) else tuple(parts)
        if isinstance(node, ast.Attribute):
            return self._member(node, items)
        if isinstance(node, ast.Subscript):
            return self._value(node.value, items)[self._value(index_of(node), items)]
        if isinstance(node, ast.Slice):
            bounds = (node.lower, node.upper, node.step)
            return slice(*(each and self._value(each, items) for each in bounds))
        if isinstance(node, ast.Call):
            return self._call(node, items)
        if isinstance(node, ast.Compare):
            return self._compare(node, items)
        if isinstance(node, (ast.ListComp, ast.GeneratorExp)):
            return self._items(node, items)
        if isinstance(node, ast.BoolOp):
            for part in node.values:
                value = self._value(part, items)
                if bool(value) == isinstance(node.op, ast.Or):
                    break
            return value
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            return not self._value(node.operand, items)
        if isinstance(node, (ast.UnaryOp, ast.BinOp)):
            operands = (e for e in ast.iter_child_nodes(node) if isinstance(e, ast.expr))
            numbers = [self._value(each, items) for each in operands]
            if all(isinstance(each, (int, float)) for each in numbers):
                return _ARITHMETIC[type(node.op)](*numbers)
        raise UnknownError
