"""Whether a value may reach a `__repr__` or `__str__` of the file that may act or fail."""

from __future__ import annotations

import ast
import re
from typing import Sequence

from ..syntax.message import parts_of
from ..syntax.placeholders import format_problem
from ..syntax.scopes import Scope, last_name, remembered
from .effects import NUMERIC, PRINTING, effects_of
from .own_code import unrepeatable_effects

MAY_BREAK_PRINTER = "a class of this file prints itself with code that may act or fail"
_PLAIN_FIELDS = re.compile(r"([^{}]|\{\{|}}|\{\w*(![rs])?})*")
_PLAIN_PERCENTS = re.compile(r"([^%]|%[rs])*")
_CLASS_NAMES = ("__name__", "__qualname__")
_NO_NUMBERS = (
    *("ABC", "Enum", "Exception", "Generic", "Layer", "NamedTuple", "Protocol"),
    *("dict", "list", "object", "set", "str", "tuple"),
)


class _Printer:
    """Proves that a method only returns text that is made of the object's own fields."""

    def __init__(self, method: Scope, owner: Scope) -> None:
        self._method = method
        self._receiver = next(iter(method.parameters), "")
        self._fields = {name for name, own in owner.bindings.items() if own[0].value}
        for setup in (each for each in owner.inner if each.name == "__init__"):
            for statement in getattr(setup.node, "body", ()):
                self._fields.update(_fields_set_by(statement))

    def _is_value(self, node: ast.AST) -> bool:
        if not isinstance(node, ast.Attribute):
            return isinstance(node, ast.Constant) or self._is_text(node)
        acts = unrepeatable_effects(self._method.module).intersection(
            effects_of(node, self._method)
        )
        return getattr(node.value, "id", "") == self._receiver and (
            node.attr in self._fields and not acts
        )

    def _is_class_name(self, node: ast.AST) -> bool:
        if not isinstance(node, ast.Attribute) or node.attr not in _CLASS_NAMES:
            return False
        forms = (f"type({self._receiver})", f"{self._receiver}.__class__")
        return any(ast.dump(node.value) == ast.dump(ast.parse(f, mode="eval").body) for f in forms)

    def _is_field(self, node: ast.AST) -> bool:
        return self._is_class_name(node) or self._is_value(node)

    def _is_text(self, node: ast.AST) -> bool:
        if isinstance(node, ast.Constant):
            return isinstance(node.value, str)
        if isinstance(node, ast.JoinedStr):
            fields = [each for each in node.values if isinstance(each, ast.FormattedValue)]
            return all(not each.format_spec and self._is_field(each.value) for each in fields)
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
            return self._is_text(node.left) and self._is_text(node.right)
        if isinstance(node, ast.Call) and self._method.is_builtin(node.func, "repr", "str"):
            return len(node.args) == 1 and self._is_field(node.args[0])
        is_format = isinstance(node, (ast.BinOp, ast.Call))
        return self._is_format(node) if is_format else self._is_class_name(node)

    def _is_format(self, node: ast.AST) -> bool:
        part = parts_of(node)[0] if isinstance(node, ast.expr) else None
        text = getattr(part.template, "value", None) if part else None
        if not part or not isinstance(text, str):
            return False
        values: Sequence[ast.expr] = ()
        if part.percent:
            values = getattr(part.percent.right, "elts", ())
            is_right = isinstance(part.percent.right, ast.Tuple) and text.count("%") == len(values)
            is_right = is_right and bool(_PLAIN_PERCENTS.fullmatch(text))
        elif part.format:
            values = [*part.format.args, *(each.value for each in part.format.keywords)]
            is_right = bool(_PLAIN_FIELDS.fullmatch(text)) and not format_problem(text, part.format)
        else:
            return False
        return is_right and all(map(self._is_field, values))

    def is_total(self) -> bool:
        node = self._method.node
        if not isinstance(node, ast.FunctionDef) or node.decorator_list:
            return False
        body = node.body[bool(ast.get_docstring(node)) :]
        result = body[0].value if body and isinstance(body[0], ast.Return) else None
        return result is not None and self._is_text(result)


def _fields_set_by(statement: ast.stmt) -> list[str]:
    is_set = isinstance(statement, ast.AnnAssign) and statement.value
    targets = [getattr(statement, "target", None)] if is_set else getattr(statement, "targets", [])
    parts = [part for each in targets for part in getattr(each, "elts", [each])]
    return [
        each.attr
        for each in parts
        if isinstance(each, ast.Attribute) and last_name(each.value) == "self"
    ]


def _prints_safely(owner: Scope, hooks: Sequence[str]) -> bool:
    methods = [each for each in owner.inner if each.name in hooks]
    is_defined = len(methods) == sum(len(owner.bindings.get(each, ())) for each in hooks)
    return is_defined and all(_Printer(each, owner).is_total() for each in methods)


@remembered
def _doubtful_classes(module: Scope) -> list[Scope]:
    """The module stands for any class that is given a printer from outside its body."""
    classes = [each for each in module.inwards() if isinstance(each.node, ast.ClassDef)]
    outside = (each for each in module.inwards() if not isinstance(each.node, ast.ClassDef))
    loose = {each.name for scope in outside for each in scope.inner}
    is_patched = any(each in module.stored_attributes or each in loose for each in PRINTING)
    # One printer may call the others, as `__repr__` does in f"{self.part}".
    has_repr = any("__repr__" in each.bindings for each in classes)
    hooks = PRINTING if has_repr else ()
    doubtful = [each for each in classes if not _prints_safely(each, hooks)]
    is_patched = is_patched or (not doubtful and "__repr__" in unrepeatable_effects(module))
    return doubtful + [module] * is_patched


def _bases_of(scope: Scope) -> list[str]:
    bases = getattr(scope.node, "bases", ())
    return [last_name(each.value if isinstance(each, ast.Subscript) else each) for each in bases]


@remembered
def any_repr_may_break(module: Scope) -> bool:
    return bool(_doubtful_classes(module))


@remembered
def any_str_may_break(module: Scope) -> bool:
    classes = (each for each in module.inwards() if isinstance(each.node, ast.ClassDef))
    return any_repr_may_break(module) or not all(_prints_safely(c, PRINTING) for c in classes)


@remembered
def a_number_may_break(module: Scope) -> bool:
    """Whether an object with such a printer could pass for a number."""
    doubtful = _doubtful_classes(module)
    if not doubtful:
        return False
    classes = [each for each in module.inwards() if isinstance(each.node, ast.ClassDef)]
    members = module.stored_attributes.union(*(each.bindings for each in classes))
    if not NUMERIC.isdisjoint(members | unrepeatable_effects(module)):
        return True
    bases: dict[str, set[str]] = {}
    for each in classes:
        bases.setdefault(each.name, set()).update(_bases_of(each))
    lineage = {each.name for each in (classes if module in doubtful else doubtful)}
    pending = list(lineage)
    while pending:
        more = bases.get(pending.pop(), set()) - lineage
        lineage |= more
        pending += more
    return not lineage.issubset([*bases, *_NO_NUMBERS])


@remembered
def a_type_may_break(module: Scope) -> bool:
    """Whether such a printer belongs to a metaclass."""
    return any(
        re.search("type$|Meta", base)
        for scope in module.inwards()
        if not _prints_safely(scope, PRINTING)
        for base in _bases_of(scope)
    )
