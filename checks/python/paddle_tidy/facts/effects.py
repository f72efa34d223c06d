"""What evaluating one node may run. Anything that is not listed here may do anything.

An effect is `.name` for reading an attribute, `name` for calling a method or a hook such as
`__len__`, or one of the constants below. own_code.py tells which of them act in a given file.
"""

from __future__ import annotations

import ast
import re
from typing import Sequence

from ..syntax.scopes import Scope, last_name, remembered

UNKNOWN = "<unknown>"
# It uses up an iterator, so a second time gives another result.
DRAINS = "<drains>"
ANY_ATTRIBUTE = "<any attribute>"
# An attribute whose name is computed.
SOME_ATTRIBUTE = "<some attribute>"

# They at most drain an iterator, and their result tells about their arguments.
CONVERSIONS = (
    *("abs", "bool", "float", "frozenset", "int", "len", "list", "max"),
    *("min", "round", "set", "sorted", "str", "sum", "tuple"),
)
STRING_METHODS = ("lower", "upper", "strip")
# Paddle's and NumPy's tensors answer these with a number, a type or a short list.
DESCRIPTIONS = ("shape", "dtype", "ndim")
_GETTERS = (
    *("_numel", "dim", "input_arg_names", "ndimension"),
    *("num_operands", "num_results", "numel", "output_arg_names"),
)
_OBSERVERS = ("endswith", "isdigit", "items", "keys", "startswith", "values")
# Too common as names, so they count only on something that is called an operator.
_OPERATOR_GETTERS = ("attr", "input", "name", "output", "type")
_OPERATOR = re.compile(r"(.*_)?(op|desc)")


def _hooks(names: str) -> tuple[str, ...]:
    return tuple(f"__{name}__" for name in names.split())


PRINTING = _hooks("repr str format")
_ORDER = _hooks("lt le gt ge cmp")
_LOOKUP = (ANY_ATTRIBUTE, *_hooks("getattr getattribute"))
_TRUTH = _hooks("bool nonzero len")
_EQUALITY = _hooks("eq ne cmp")
_KEY = (*_EQUALITY, *_hooks("hash index"))
_NUMBER = _hooks("abs float index int round trunc")
_ITEM = _hooks("getitem getslice missing class_getitem")
_ITERATION = (DRAINS, *_hooks("iter next getitem len"))
_OPERATIONS: dict[type[ast.AST], tuple[str, ...]] = {
    ast.Add: _hooks("add radd"),
    ast.Sub: _hooks("sub rsub"),
    ast.Mult: _hooks("mul rmul index"),
    ast.MatMult: _hooks("matmul rmatmul"),
    ast.Div: _hooks("truediv rtruediv div rdiv"),
    ast.FloorDiv: _hooks("floordiv rfloordiv"),
    ast.Mod: _hooks("mod rmod"),
    ast.Pow: _hooks("pow rpow"),
    ast.LShift: _hooks("lshift rlshift"),
    ast.RShift: _hooks("rshift rrshift"),
    ast.BitAnd: _hooks("and rand"),
    ast.BitOr: _hooks("or ror"),
    ast.BitXor: _hooks("xor rxor"),
    ast.USub: _hooks("neg"),
    ast.UAdd: _hooks("pos"),
    ast.Invert: _hooks("invert"),
    ast.FormattedValue: PRINTING,
    **dict.fromkeys([ast.Not, ast.And, ast.Or, ast.IfExp, ast.If, ast.Assert], _TRUTH),
    **dict.fromkeys([ast.Eq, ast.NotEq], _EQUALITY),
    **dict.fromkeys([ast.Lt, ast.LtE, ast.Gt, ast.GtE], _ORDER),
    **dict.fromkeys([ast.In, ast.NotIn], (*_KEY, "__contains__")),
    **dict.fromkeys([ast.Set, ast.Dict], _KEY),
}
# By name, since Python 3.8 has no such nodes.
_PATTERNS = {
    **dict.fromkeys(["MatchAs", "MatchOr", "MatchSingleton", "MatchStar"], ()),
    "MatchValue": _EQUALITY,
    "MatchSequence": _hooks("iter next getitem len"),
}
_BUILTINS = {
    **dict.fromkeys(["callable", "type"], ()),
    **dict.fromkeys(["abs", "float", "int", "range", "round"], _NUMBER),
    **dict.fromkeys(["format", "repr", "str"], PRINTING),
    **dict.fromkeys(["isinstance", "issubclass"], _hooks("instancecheck subclasscheck")),
    **dict.fromkeys(["all", "any", "bool"], _TRUTH),
    **dict.fromkeys(["frozenset", "set"], _KEY),
    **dict.fromkeys(["max", "min", "sorted"], _ORDER),
    **dict.fromkeys(["list", "tuple", "zip"], ()),
    "len": ("__len__",),
    "sum": _OPERATIONS[ast.Add],
}
_ITERATING = ("all", "any", "frozenset", "list", "max", "min", "set", "sorted", "sum", "tuple")
# With one of these, an object of any class can pass for a number.
NUMERIC = {
    *_ORDER,
    *_NUMBER,
    *(
        hook
        for kind, hooks in _OPERATIONS.items()
        for hook in (hooks if issubclass(kind, (ast.operator, ast.unaryop)) else ())
    ),
} - set(_TRUTH)
# The methods and hooks that a listed node may call. Any other call is UNKNOWN as it is.
CALLED = {
    *(*STRING_METHODS, *_GETTERS, *_OBSERVERS, *_OPERATOR_GETTERS, *_LOOKUP, *_ITEM, *_ITERATION),
    *(hook for hooks in (*_OPERATIONS.values(), *_BUILTINS.values()) for hook in hooks),
}
# Their parts say all.
_INERT = (
    *(ast.Constant, ast.Name, ast.expr_context, ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Slice),
    *(ast.Is, ast.IsNot, ast.JoinedStr, ast.keyword, ast.ListComp, ast.GeneratorExp),
    *(ast.Return, ast.Raise, ast.Pass, ast.Expr, ast.Assign, ast.AnnAssign),
)
_DISPLAYS = (ast.List, ast.Tuple, ast.Set, ast.Dict, ast.ListComp, ast.SetComp, ast.DictComp)


def index_of(node: ast.Subscript) -> ast.AST:
    # Python 3.8 wraps it.
    return (
        getattr(node.slice, "value", node) if type(node.slice).__name__ == "Index" else node.slice
    )


def is_imported(node: ast.AST, scope: Scope) -> bool:
    """Whether it is an imported name, or an attribute of one."""
    if isinstance(node, ast.Attribute):
        return is_imported(node.value, scope)
    owner = scope.owner_of(node.id) if isinstance(node, ast.Name) else None
    return owner is not None and _is_only_imported(owner, last_name(node))


@remembered
def _is_only_imported(owner: Scope, name: str) -> bool:
    bindings = owner.bindings.get(name, [])
    return name not in owner.parameters and all(isinstance(b.node, ast.alias) for b in bindings)


@remembered
def _attributes_of(module: Scope) -> set[str]:
    """Those that the file stores, or defines in a class."""
    classes = (each for each in module.inwards() if isinstance(each.node, ast.ClassDef))
    return module.stored_attributes.union(*(each.bindings for each in classes))


def is_description(node: ast.AST, scope: Scope) -> bool:
    """Such as `x.shape`, unless the file has a `shape` of its own."""
    is_named = isinstance(node, ast.Attribute) and node.attr in DESCRIPTIONS
    return is_named and last_name(node) not in _attributes_of(scope.module)


def is_container(node: ast.expr, scope: Scope) -> bool:
    """Whether it is evidently a builtin container, which can be read again and again."""
    if isinstance(node, ast.Name):
        owner = scope.owner_of(node.id)
        if not owner or node.id in scope.module.shared_within:
            return False
        packed = getattr(getattr(owner.node, "args", None), "vararg", None)
        if packed and packed.arg == node.id:
            return node.id not in owner.bindings
        node, scope = scope.resolved(node), owner
    if isinstance(node, ast.Call):
        return scope.is_builtin(node.func, "list", "range", "set", "sorted", "tuple")
    return isinstance(node, (*_DISPLAYS, ast.Constant)) or is_description(node, scope)


def _iterating(node: ast.expr, scope: Scope) -> Sequence[str]:
    return () if is_container(node, scope) else _ITERATION


def _reading(name: str, of: ast.expr, scope: Scope) -> Sequence[str]:
    is_module = is_imported(of, scope) and not last_name(of).isupper()
    return (f".{name}",) if is_module else (f".{name}", *_LOOKUP)


def _calling_builtin(call: ast.Call, scope: Scope) -> Sequence[str]:
    name = last_name(call.func)
    if name == "zip" or (name in _ITERATING and len(call.args) == 1) or name == "sum":
        drained = (effect for each in call.args for effect in _iterating(each, scope))
        return (*_BUILTINS[name], *drained)
    if name == "len" and call.args and is_container(call.args[0], scope):
        return ()
    return (UNKNOWN,) if name == "type" and len(call.args) != 1 else _BUILTINS[name]


def _calling(call: ast.Call, scope: Scope) -> Sequence[str]:
    name = last_name(call.func)
    receiver = call.func.value if isinstance(call.func, ast.Attribute) else None
    if name == "format" and isinstance(receiver, ast.Constant):
        return PRINTING
    # A keyword may hand over a function, as the `key` of `max` does.
    if call.keywords:
        return (UNKNOWN,)
    if scope.is_builtin(call.func, *_BUILTINS):
        return _calling_builtin(call, scope)
    if scope.is_builtin(call.func, "getattr", "hasattr") and len(call.args) > 1:
        if isinstance(call.args[1], ast.Constant):
            return _reading(str(call.args[1].value), call.args[0], scope)
        return (SOME_ATTRIBUTE,)
    if name == "convert_dtype" and is_imported(call.func, scope):
        return ()
    is_known = receiver is not None and (
        name in _OBSERVERS
        or (name in (*STRING_METHODS, *_GETTERS) and not call.args)
        or (name in _OPERATOR_GETTERS and _OPERATOR.fullmatch(last_name(receiver)))
    )
    return (name,) if is_known else (UNKNOWN,)


def effects_of(node: ast.AST, scope: Scope) -> Sequence[str]:
    """Of the node itself, whatever its parts do."""
    if not isinstance(node, ast.Name) and isinstance(getattr(node, "ctx", None), ast.Store):
        return _ITERATION if isinstance(node, (ast.Tuple, ast.List)) else (UNKNOWN,)
    if isinstance(node, ast.Call):
        return _calling(node, scope)
    if isinstance(node, ast.Attribute):
        return _reading(node.attr, node.value, scope)
    if isinstance(node, ast.Subscript):
        by_key = () if isinstance(index_of(node), ast.Constant) else _KEY
        return by_key if is_container(node.value, scope) else (*by_key, *_ITEM)
    if isinstance(node, ast.Compare):
        pairs = zip(node.ops, node.comparators)
        searched = [right for sign, right in pairs if isinstance(sign, (ast.In, ast.NotIn))]
        return [effect for each in searched for effect in _iterating(each, scope)]
    if isinstance(node, ast.comprehension):
        return (*_TRUTH, *_iterating(node.iter, scope))
    if isinstance(node, ast.Starred):
        return _iterating(node.value, scope)
    if isinstance(node, ast.BinOp) and isinstance(getattr(node.left, "value", None), str):
        return PRINTING if isinstance(node.op, ast.Mod) else ()
    if type(node).__name__ == "MatchClass":
        has_parts = getattr(node, "patterns", ()) or getattr(node, "kwd_patterns", ())
        return (*_BUILTINS["isinstance"], *[SOME_ATTRIBUTE] * bool(has_parts))
    if type(node).__name__ in _PATTERNS:
        return _PATTERNS[type(node).__name__]
    is_wrapper = type(node).__name__ in ("Index", "ExtSlice")
    if is_wrapper or isinstance(node, (*_INERT, ast.Tuple, ast.List)):
        return ()
    return _OPERATIONS.get(type(node), (UNKNOWN,))
