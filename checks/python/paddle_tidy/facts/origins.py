"""Which of a caller's arguments an expression stands for."""

from __future__ import annotations

import ast
from bisect import bisect_left
from typing import Iterator, NamedTuple

from ..syntax.order import index_of
from ..syntax.scopes import Binding, Place, Reach, Scope, last_name, remembered

# Each gives zero for zero.
KEEP_ZERO = ("abs", "float", "int", "sqrt")
# None of these looks at a value or a rank.
_BLIND = (
    *("check_dtype", "check_type", "check_variable_and_dtype", "isinstance", "type", "hasattr"),
    *("print", "format", "str", "repr", "id"),
)
_DEPTH = 4


class Origin(NamedTuple):
    scope: Scope
    parameter: str
    # The dimension of it that is meant, if any.
    dimension: str = ""


def is_blind(call: ast.Call) -> bool:
    return last_name(call.func) in _BLIND


def class_of(scope: Scope) -> Scope | None:
    outer = scope.definition.scope if scope.definition else None
    return outer if outer and isinstance(outer.node, ast.ClassDef) else None


def is_argument(name: str, scope: Scope) -> bool:
    declared = getattr(scope.node, "args", None)
    is_single = declared and scope.parameters.get(name) not in (
        None,
        declared.vararg,
        declared.kwarg,
    )
    return bool(is_single) and name not in ("self", "cls")


def field_of(node: ast.AST) -> str:
    """`size` for `self.size`."""
    is_field = isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self"
    return last_name(node) if is_field else ""


@remembered
def stores_of(owner: Scope) -> dict[str, list[Binding]]:
    """Where the methods of a class set each field."""
    found: dict[str, list[Binding]] = {}
    for place, node in (each for method in owner.inwards() for each in method.nodes):
        if isinstance(node, ast.Attribute) and field_of(node) and isinstance(node.ctx, ast.Store):
            found.setdefault(node.attr, []).append(Binding(place, node))
    return found


@remembered
def _numbers_of_bindings(scope: Scope, name: str) -> list[int]:
    return [each.place.number for each in scope.bindings.get(name, [])]


def live_bindings(name: str, place: Place) -> tuple[list[Binding], bool]:
    """Those that may give `name` its value at `place`, and whether its first value may last."""
    bindings = place.scope.bindings.get(name, [])
    end = bisect_left(_numbers_of_bindings(place.scope, name), place.number)
    for index in reversed(range(end)):
        if Reach([bindings[index]]).covers(place):
            return bindings[index:end], False
    return bindings[:end], True


def may_be_adjusted(name: str, place: Place) -> bool:
    """Whether an argument may have been replaced, other than by a default for None."""

    def fills_default(binding: Binding) -> bool:
        around = (each.statement for each in binding.place.chain())
        tests = (getattr(each, "test", None) for each in (binding.value, *around))
        return any(
            isinstance(test, ast.Compare)
            and isinstance(test.ops[0], ast.Is)
            and last_name(test.left) == name
            for test in tests
        )

    changes, _ = live_bindings(name, place)
    return name in place.scope.parameters and not all(map(fills_default, changes))


def factors_of(node: ast.expr) -> Iterator[ast.expr]:
    """The parts of `node` that make it zero when they are."""
    if isinstance(node, ast.Call) and last_name(node.func) in KEEP_ZERO and len(node.args) == 1:
        yield from factors_of(node.args[0])
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        yield from factors_of(node.operand)
    elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
        yield from factors_of(node.left)
        yield from factors_of(node.right)
    else:
        yield node


def shaped_by(node: ast.AST) -> ast.expr | None:
    """`x` for `x.shape`."""
    return node.value if isinstance(node, ast.Attribute) and node.attr == "shape" else None


def measured_by(node: ast.AST) -> ast.expr | None:
    """`x` for `x.shape[1]`, `len(x)` and `x.numel()`."""
    if isinstance(node, ast.Subscript) and not isinstance(index_of(node), ast.Slice):
        return shaped_by(node.value)
    if isinstance(node, ast.Call) and last_name(node.func) in ("len", "numel"):
        return node.args[0] if node.args else getattr(node.func, "value", None)
    return None


def unpacked_shape(binding: Binding) -> ast.expr | None:
    """`x` for a name in `n, c = x.shape`."""
    statement = binding.place.statement
    if isinstance(statement, ast.Assign) and binding.node in getattr(
        statement.targets[0], "elts", ()
    ):
        return shaped_by(statement.value)
    return None


def _dimensions(whole: ast.expr, label: str, place: Place, depth: int) -> list[Origin]:
    found = origins_of(whole, place, depth + 1) if isinstance(whole, ast.Name) else []
    return [each._replace(dimension=label) for each in found if not each.dimension]


def _through(bindings: list[Binding], depth: int) -> list[Origin]:
    found: list[Origin] = []
    for each in bindings:
        whole = unpacked_shape(each)
        if whole:
            found += _dimensions(whole, last_name(each.node), each.place, depth)
        elif each.value:
            found += origins_of(each.value, each.place, depth + 1)
    return found


def _origins_of_factor(node: ast.expr, place: Place, depth: int) -> list[Origin]:
    scope = place.scope
    whole = measured_by(node)
    if whole:
        return _dimensions(whole, ast.dump(node), place, depth)
    if isinstance(node, ast.IfExp):
        return [e for arm in (node.body, node.orelse) for e in origins_of(arm, place, depth + 1)]
    if isinstance(node, ast.Name) and node.id not in scope.shared_within:
        bindings, lasts = live_bindings(node.id, place)
        own = [Origin(scope, node.id)] if lasts and is_argument(node.id, scope) else []
        return own + _through(bindings, depth)
    owner, field = class_of(scope), field_of(node)
    # A member of that name is a property, whose setter may check.
    if not owner or not field or field in owner.bindings:
        return []
    stores = [e for e in stores_of(owner).get(field, []) if e.place.scope.name == "__init__"]
    last = [e for e in stores if not any(e.place.always_precedes(o.place) for o in stores)]
    return _through(last, depth)


def origins_of(node: ast.expr, place: Place, depth: int = 0) -> list[Origin]:
    """The arguments, or their dimensions, whose zero may make `node` zero."""
    if depth > _DEPTH:
        return []
    found = (each for part in factors_of(node) for each in _origins_of_factor(part, place, depth))
    return list(dict.fromkeys(found))
