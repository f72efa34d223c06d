"""Which values are evidently integers with a lower bound, such as a length or an index."""

from __future__ import annotations

import ast

from ..syntax.scopes import Binding, Scope, last_name, own_nodes, remembered

COUNTS = ("_numel", "dim", "ndimension", "num_operands", "num_results", "numel")
_LEAST_OF_METHODS = {**dict.fromkeys([*COUNTS, "count", "index"], 0), "find": -1, "rfind": -1}
_DEEPEST_ORIGIN = 3


def integer_of(node: ast.AST) -> int | None:
    """The value of a literal such as `2` or `-1`."""
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        inner = integer_of(node.operand)
        return None if inner is None else -inner
    return node.value if isinstance(node, ast.Constant) and type(node.value) is int else None


def _least_of_loop(loop: ast.For, target: ast.AST, scope: Scope, depth: int) -> int | None:
    call = loop.iter
    if not isinstance(call, ast.Call) or call.keywords:
        return None
    if scope.is_builtin(call.func, "range") and target is loop.target and len(call.args) < 3:
        return least_of(call.args[0], scope, depth) if len(call.args) == 2 else 0
    is_first = target in getattr(loop.target, "elts", [])[:1]
    is_index = is_first and scope.is_builtin(call.func, "enumerate") and len(call.args) == 1
    return 0 if is_index else None


def _least_of_binding(binding: Binding, scope: Scope, depth: int) -> int | None:
    statement = binding.place.statement
    if isinstance(statement, ast.For):
        return _least_of_loop(statement, binding.node, scope, depth)
    named = (each for each in own_nodes(statement) if isinstance(each, ast.NamedExpr))
    value = binding.value or next((n.value for n in named if n.target is binding.node), None)
    return least_of(value, scope, depth) if value else None


def _only_adds(binding: Binding, scope: Scope, depth: int) -> bool:
    statement = binding.place.statement
    if not isinstance(statement, ast.AugAssign) or not isinstance(statement.op, ast.Add):
        return False
    step = least_of(statement.value, scope, depth)
    return step is not None and step >= 0


@remembered
def _least_of_local(scope: Scope, name: str, depth: int) -> int | None:
    if depth > _DEEPEST_ORIGIN or name in scope.parameters or name in scope.shared_within:
        return None
    starts = [each for each in scope.bindings.get(name, []) if not _only_adds(each, scope, depth)]
    bounds = [_least_of_binding(each, scope, depth) for each in starts]
    known = [each for each in bounds if each is not None]
    return min(known) if known and known == bounds else None


def least_of(node: ast.expr, scope: Scope, depth: int = 0) -> int | None:
    """None if it may be no integer, or any."""
    if isinstance(node, ast.Name):
        return _least_of_local(scope, node.id, depth + 1)
    if isinstance(node, ast.Call):
        if isinstance(node.func, ast.Attribute):
            return _LEAST_OF_METHODS.get(node.func.attr)
        return 0 if scope.is_builtin(node.func, "len") else None
    if isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Add, ast.Sub)):
        left = least_of(node.left, scope, depth)
        is_sum = isinstance(node.op, ast.Add)
        right = least_of(node.right, scope, depth) if is_sum else integer_of(node.right)
        if left is None or right is None:
            return None
        return left + right if is_sum else left - right
    return 0 if last_name(node) == "ndim" else integer_of(node)
