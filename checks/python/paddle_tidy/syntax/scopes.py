"""Where each statement stands, and what the names in it refer to."""

from __future__ import annotations

import ast
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any, Callable, Iterable, Iterator, NamedTuple, Sequence, TypeVar, cast

from .nodes import children_of, walk

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
_Query = TypeVar("_Query", bound=Callable[..., Any])


def own_nodes(statement: ast.AST) -> Iterator[ast.AST]:
    """Its nodes, without those of nested statements and lambdas."""
    pending = [statement]
    while pending:
        node = pending.pop()
        yield node
        if type(node) is not ast.Name:
            pending += [e for e in children_of(node) if not isinstance(e, (ast.stmt, ast.Lambda))]


def names_in(node: ast.AST) -> set[str]:
    return {each.id for each in walk(node) if isinstance(each, ast.Name)}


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
    # Its index in the places of the scope.
    number: int = 0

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

    @property
    def holds_after(self) -> tuple[Sequence[ast.stmt], int] | None:
        """The block, and the index in it, behind which it has always run."""
        statement = self.place.statement
        if isinstance(statement, ast.For):
            return (statement.body, -1) if self.node in walk(statement.target) else None
        if isinstance(statement, ast.With):
            targets = [item.optional_vars for item in statement.items]
            return (statement.body, -1) if self.node in targets else None
        if isinstance(statement, ast.Assign):
            is_sure = any(self.node in walk(target) for target in statement.targets)
        else:
            is_sure = self.value is not None or isinstance(statement, (*DEFINITIONS, *IMPORTS))
        return (self.place.block, self.place.index) if is_sure else None


class Reach:
    """Where one of some bindings has always run."""

    def __init__(self, bindings: Iterable[Binding]) -> None:
        self._first: dict[int, int] = {}
        for block, index in filter(None, (each.holds_after for each in bindings)):
            self._first[id(block)] = min(index, self._first.get(id(block), index))

    def covers(self, use: Place) -> bool:
        return any(self._first.get(id(each.block), each.index) < each.index for each in use.chain())


def name_bound_by(node: ast.AST) -> str | None:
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
        self.module: Scope = definition.scope.module if definition else self
        self.answers: dict[object, object] = {}
        # The scopes of the definitions that stand in it.
        self.inner: list[Scope] = []
        if definition:
            definition.scope.inner.append(self)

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
        foreign = {node for loop in loops for node in walk(loop.target)}
        found: dict[str, list[Binding]] = {}
        for place, node in self.nodes:
            name = name_bound_by(node)
            if name and node not in foreign:
                found.setdefault(name, []).append(Binding(place, node))
        return found

    @cached_property
    def deleted_within(self) -> set[str]:
        """By any statement inside it, as a function may delete a global."""
        statements = (place.statement for scope in self.inwards() for place in scope.places)
        deletions = (each for each in statements if isinstance(each, ast.Delete))
        return {last_name(target) for each in deletions for target in each.targets}

    @cached_property
    def stored_attributes(self) -> set[str]:
        """In the definitions inside it too."""
        nodes = (node for scope in self.inwards() for _, node in scope.nodes)
        attributes = (each for each in nodes if isinstance(each, ast.Attribute))
        return {each.attr for each in attributes if not isinstance(each.ctx, ast.Load)}

    @cached_property
    def loads(self) -> dict[str, list[ast.Name]]:
        """Where each name is read, in the definitions inside it too."""
        found: dict[str, list[ast.Name]] = {}
        for node in walk(self.node):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                found.setdefault(node.id, []).append(node)
        return found

    @cached_property
    def shared_names(self) -> set[str]:
        """Those that it declares `global` or `nonlocal`."""
        statements = (place.statement for place in self.places)
        declarations = (each for each in statements if isinstance(each, (ast.Global, ast.Nonlocal)))
        return {name for each in declarations for name in each.names}

    @cached_property
    def shared_within(self) -> set[str]:
        """Those that it, or a function inside it, declares so: a call may rebind them."""
        return {name for scope in self.inwards() for name in scope.shared_names}

    @cached_property
    def _defined_names(self) -> set[str]:
        return {
            name
            for name, bindings in self.bindings.items()
            if any(isinstance(each.node, (*DEFINITIONS, ast.alias)) for each in bindings)
        }

    def outwards(self) -> Iterator[Scope]:
        yield self
        if self.definition:
            yield from self.definition.scope.outwards()

    def inwards(self) -> Iterator[Scope]:
        yield self
        for scope in self.inner:
            yield from scope.inwards()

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
        return owner is not None and (name in owner.parameters or name not in owner._defined_names)

    def resolved(self, node: ast.expr) -> ast.expr:
        """For a name that is assigned just once, its value."""
        owner = self.owner_of(node.id) if isinstance(node, ast.Name) else None
        if not isinstance(node, ast.Name) or not owner or node.id in owner.parameters:
            return node
        bindings = owner.bindings[node.id]
        return node if len(bindings) > 1 else bindings[0].value or node


def remembered(query: _Query) -> _Query:
    """Answers once for the scope that is its first argument, however many checks stand in it."""

    @wraps(query)
    def ask(scope: Scope, *others: object) -> object:
        key = (query, *others)
        if key not in scope.answers:
            scope.answers[key] = query(scope, *others)
        return scope.answers[key]

    return cast(_Query, ask)


@remembered
def _unbindings(owner: Scope, name: str) -> list[ast.AST]:
    return [each.node for each in owner.bindings.get(name, []) if each.unbinds]


@remembered
def _reach(owner: Scope, name: str) -> Reach:
    return Reach(owner.bindings.get(name, []))


def is_bound(name: str, use: Place) -> bool:
    """Whether reading `name` at `use` is sure to work, and to change nothing."""
    owner = use.scope.owner_of(name)
    if not owner:
        return False
    unbindings = _unbindings(owner, name)
    if unbindings:
        handler = getattr(unbindings[0], "body", None)
        return len(unbindings) == 1 and any(place.block is handler for place in use.chain())
    if name in owner.deleted_within:
        return False
    if name in owner.parameters and owner is use.scope:
        return True
    # A new closure variable would show in locals(), which Paddle hands to LayerHelper.
    if owner is not use.scope and owner.definition:
        return False
    while use.scope is not owner and use.scope.definition:
        use = use.scope.definition
    return _reach(owner, name).covers(use)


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
        place.number = len(place.scope.places)
        place.scope.places.append(place)
        statement = place.statement
        if isinstance(statement, DEFINITIONS):
            pending += children(statement, None, Scope(statement, place))
        elif "body" in statement._fields or "cases" in statement._fields:
            pending += children(statement, place, place.scope)
    return places
