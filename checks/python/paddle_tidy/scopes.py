"""Where each statement stands, and what the names in it refer to."""

from __future__ import annotations

import ast
from dataclasses import dataclass
from functools import cached_property
from typing import Iterator, NamedTuple, Sequence

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)


def own_nodes(statement: ast.AST) -> Iterator[ast.AST]:
    """Its nodes, without those of nested statements and lambdas."""
    pending = [statement]
    while pending:
        node = pending.pop()
        yield node
        children = ast.iter_child_nodes(node)
        pending += [each for each in children if not isinstance(each, (ast.stmt, ast.Lambda))]


def names_in(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def last_name(node: ast.AST) -> str:
    """`f` for both `f` and `module.f`."""
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


@dataclass(eq=False)
class Place:
    statement: ast.stmt
    block: Sequence[ast.stmt]
    index: int
    # The compound statement around it, within its scope.
    parent: Place | None
    scope: Scope

    def chain(self) -> Iterator[Place]:
        place: Place | None = self
        while place:
            yield place
            place = place.parent

    def always_precedes(self, other: Place) -> bool:
        return any(self.block is each.block and self.index < each.index for each in other.chain())

    def is_in_body_of(self, outer: ast.stmt) -> bool:
        return any(each.block is getattr(outer, "body", None) for each in self.chain())


class Binding(NamedTuple):
    place: Place
    node: ast.AST

    @property
    def value(self) -> ast.expr | None:
        """What a plain assignment gives the name."""
        statement = self.place.statement
        if isinstance(statement, ast.Assign) and self.node in statement.targets:
            return statement.value
        is_target = isinstance(statement, ast.AnnAssign) and self.node is statement.target
        return getattr(statement, "value", None) if is_target else None

    @property
    def unbinds(self) -> bool:
        is_deleted = isinstance(self.node, ast.Name) and isinstance(self.node.ctx, ast.Del)
        return is_deleted or isinstance(self.node, ast.ExceptHandler)

    def reaches(self, use: Place) -> bool:
        """Whether it has always run before `use`."""
        statement = self.place.statement
        if isinstance(statement, ast.For):
            return self.node in ast.walk(statement.target) and use.is_in_body_of(statement)
        if isinstance(statement, ast.With):
            targets = [item.optional_vars for item in statement.items]
            return self.node in targets and use.is_in_body_of(statement)
        if isinstance(statement, ast.Assign):
            is_sure = any(self.node in ast.walk(target) for target in statement.targets)
        else:
            is_sure = self.value is not None or isinstance(statement, (*DEFINITIONS, *IMPORTS))
        return is_sure and self.place.always_precedes(use)


def _name_bound_by(node: ast.AST) -> str | None:
    if isinstance(node, ast.Name):
        return None if isinstance(node.ctx, ast.Load) else node.id
    if isinstance(node, ast.alias):
        return node.asname or node.name.partition(".")[0]
    # Definitions, `except ... as`, and the captures of a `match`.
    name = getattr(node, "name", None) or getattr(node, "rest", None)
    return name if isinstance(name, str) else None


class Scope:
    def __init__(self, node: ast.AST, definition: Place | None) -> None:
        self.node = node
        self.definition = definition
        self.places: list[Place] = []

    @cached_property
    def parameters(self) -> dict[str, ast.arg]:
        if not isinstance(self.node, FUNCTIONS):
            return {}
        declared = ast.iter_child_nodes(self.node.args)
        return {each.arg: each for each in declared if isinstance(each, ast.arg)}

    @cached_property
    def nodes(self) -> list[tuple[Place, ast.AST]]:
        return [(place, node) for place in self.places for node in own_nodes(place.statement)]

    @cached_property
    def bindings(self) -> dict[str, list[Binding]]:
        """In the order of the text, and without the parameters."""
        loops = [node for _, node in self.nodes if isinstance(node, ast.comprehension)]
        foreign = {node for loop in loops for node in ast.walk(loop.target)}
        found: dict[str, list[Binding]] = {}
        for place, node in self.nodes:
            name = _name_bound_by(node)
            if name and node not in foreign:
                found.setdefault(name, []).append(Binding(place, node))
        return found

    @cached_property
    def deleted_within(self) -> set[str]:
        """By any statement inside it, as a function may delete a global."""
        statements = (each for each in ast.walk(self.node) if isinstance(each, ast.Delete))
        return {last_name(target) for each in statements for target in each.targets}

    def outwards(self) -> Iterator[Scope]:
        yield self
        if self.definition:
            yield from self.definition.scope.outwards()

    @property
    def module(self) -> Scope:
        return list(self.outwards())[-1]

    @property
    def name(self) -> str:
        return str(getattr(self.node, "name", ""))

    def owner_of(self, name: str) -> Scope | None:
        for scope in self.outwards():
            is_visible = scope is self or not isinstance(scope.node, ast.ClassDef)
            if is_visible and (name in scope.parameters or name in scope.bindings):
                return scope
        return None

    def is_builtin(self, node: ast.AST, *names: str) -> bool:
        return isinstance(node, ast.Name) and node.id in names and not self.owner_of(node.id)

    def is_variable(self, name: str) -> bool:
        """False for a builtin, module, class or function."""
        owner = self.owner_of(name)
        return owner is not None and (
            name in owner.parameters
            or not any(
                isinstance(each.node, (*DEFINITIONS, ast.alias)) for each in owner.bindings[name]
            )
        )

    def resolved(self, node: ast.expr) -> ast.expr:
        """For a name that is assigned just once, its value."""
        owner = self.owner_of(node.id) if isinstance(node, ast.Name) else None
        if not isinstance(node, ast.Name) or not owner or node.id in owner.parameters:
            return node
        first, *others = owner.bindings[node.id]
        return node if others else first.value or node


def is_bound(name: str, use: Place) -> bool:
    """Whether reading `name` at `use` is sure to work, and to change nothing."""
    owner = use.scope.owner_of(name)
    if not owner:
        return False
    bindings = owner.bindings.get(name, [])
    unbinding = [each.node for each in bindings if each.unbinds]
    if unbinding:
        handler, *others = unbinding
        return not others and any(
            place.block is getattr(handler, "body", None) for place in use.chain()
        )
    if name in owner.parameters and owner is use.scope:
        return True
    # A new closure variable would show in locals(), which Paddle hands to LayerHelper.
    if owner is not use.scope and owner.definition:
        return False
    if name in owner.deleted_within:
        return False
    while use.scope is not owner and use.scope.definition:
        use = use.scope.definition
    return any(each.reaches(use) for each in bindings)


def _blocks(node: ast.AST) -> Iterator[Sequence[ast.stmt]]:
    yield getattr(node, "body", ())
    for arm in (*getattr(node, "handlers", ()), *getattr(node, "cases", ())):
        yield arm.body
    yield getattr(node, "orelse", ())
    yield getattr(node, "finalbody", ())


def find_places(tree: ast.Module) -> list[Place]:
    """Every statement, in the order of the text."""

    def children(node: ast.AST, parent: Place | None, scope: Scope) -> list[Place]:
        return [
            Place(statement, block, index, parent, scope)
            for block in _blocks(node)
            for index, statement in enumerate(block)
        ][::-1]

    places = []
    pending = children(tree, None, Scope(tree, None))
    while pending:
        place = pending.pop()
        places.append(place)
        place.scope.places.append(place)
        statement = place.statement
        if isinstance(statement, DEFINITIONS):
            pending += children(statement, None, Scope(statement, place))
        elif "body" in statement._fields or "cases" in statement._fields:
            pending += children(statement, place, place.scope)
    return places
