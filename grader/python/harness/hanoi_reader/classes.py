"""What a file declares: its public functions, and its classes with their fields."""

import ast
from typing import NamedTuple, TypeGuard

from hanoi_harness import scopes

ENUMS = {"Enum", "IntEnum", "StrEnum"}
#: A method with one of these is part of its class's data, and is given to the student.
GIVEN = {"property", "cached_property", "setter", "overload"}


class Field(NamedTuple):
    name: str
    annotation: ast.expr | None
    #: Where an annotation would be written.
    node: ast.AST


class Declared(NamedTuple):
    function: ast.FunctionDef
    owner: ast.ClassDef | None

    @property
    def name(self) -> str:
        return f"{self.owner.name}.{self.function.name}" if self.owner else self.function.name

    @property
    def is_static(self) -> bool:
        return bool(decorators(self.function) & {"staticmethod", "classmethod"})

    @property
    def takes_self(self) -> bool:
        return self.owner is not None and not self.is_static


def decorators(node: ast.FunctionDef | ast.ClassDef) -> set[str]:
    return set(map(scopes.last_name, node.decorator_list))


def is_public(node: ast.AST) -> TypeGuard[ast.FunctionDef]:
    if not isinstance(node, ast.FunctionDef) or decorators(node) & GIVEN:
        return False
    return not node.name.startswith("_") and node.name != "main"


def tasks(module: ast.Module) -> list[Declared]:
    """What the student is to write. Beside a function, a method that uses none is given instead."""
    public = []
    for node in module.body:
        owner = node if isinstance(node, ast.ClassDef) and not node.name.startswith("_") else None
        members = owner.body if owner else [node]
        public += [Declared(one, owner) for one in members if is_public(one)]
    if all(declared.owner for declared in public):
        return public
    own = {node.name for node in ast.walk(module) if isinstance(node, ast.FunctionDef)}
    # In a stub, this is all that a method to write has.
    own.add("NotImplementedError")
    working = {one.function.name for one in public if own & names_used(one.function)}
    return [one for one in public if not one.owner or one.function.name in working]


def names_used(function: ast.FunctionDef) -> set[str]:
    return set(map(scopes.last_name, ast.walk(function)))


class Classes:
    def __init__(self, module: ast.Module) -> None:
        self.named = {node.name: node for node in module.body if isinstance(node, ast.ClassDef)}

    def ancestors(self, node: ast.ClassDef) -> list[ast.ClassDef]:
        """Those in the file, the nearest first."""
        names = [scopes.last_name(base) for base in node.bases]
        bases = [self.named[name] for name in names if name in self.named]
        earlier = [base for base in bases if base.lineno < node.lineno]
        return [one for base in earlier for one in [base, *self.ancestors(base)]]

    def concrete(self, node: ast.ClassDef) -> list[ast.ClassDef]:
        """The classes that its values have. One that has subclasses is taken to be abstract."""
        family = [one for one in self.named.values() if node in [one, *self.ancestors(one)]]
        return [one for one in family if not any(one in self.ancestors(other) for other in family)]

    def members_of_enum(self, node: ast.ClassDef) -> list[str]:
        if not ENUMS & set(map(scopes.last_name, node.bases)):
            return []
        assignments = [member for member in node.body if isinstance(member, ast.Assign)]
        return [f"{node.name}.{ast.unparse(member.targets[0])}" for member in assignments]

    def fields(self, node: ast.ClassDef) -> list[Field]:
        """Those that the constructor takes come first, in its order."""
        members = [member for one in [*self.ancestors(node)[::-1], node] for member in one.body]
        declared = {
            member.target.id: Field(member.target.id, member.annotation, member)
            for member in members
            if isinstance(member, ast.AnnAssign) and isinstance(member.target, ast.Name)
            if scopes.last_name(member.annotation) != "ClassVar"
        }
        for member in reversed(members):
            if isinstance(member, ast.FunctionDef) and member.name == "__init__":
                return [declared.get(field.name, field) for field in constructed(member)]
        return list(declared.values())


def constructed(constructor: ast.FunctionDef) -> list[Field]:
    """What an `__init__` sets: an attribute for each parameter, then those that start empty."""
    this, *parameters = scopes.parameters(constructor)
    assigned: dict[str, tuple[ast.expr, ast.expr, ast.expr | None]] = {}
    for node in scopes.within(constructor):
        for target, value in assignments(node):
            if isinstance(target, ast.Attribute) and ast.unparse(target.value) == this.arg:
                annotation = node.annotation if isinstance(node, ast.AnnAssign) else None
                assigned.setdefault(target.attr, (target, value, annotation))
    fields = []
    for parameter in parameters:
        users = [name for name, (_, value, _) in assigned.items() if uses(value, parameter.arg)]
        name = parameter.arg if parameter.arg in assigned or not users else users[0]
        _, _, annotation = assigned.pop(name, (None, None, None))
        fields.append(Field(name, annotation or parameter.annotation, parameter))
    for name, (target, value, annotation) in assigned.items():
        if annotation or ast.unparse(value) in ("None", "[]", "{}", "set()"):
            fields.append(Field(name, annotation, target))
    return fields


def assignments(node: ast.AST) -> list[tuple[ast.expr, ast.expr]]:
    """Each target of a statement with its value. `a, b = x, y` has two."""
    if isinstance(node, ast.AnnAssign) and node.value:
        return [(node.target, node.value)]
    if not isinstance(node, ast.Assign):
        return []
    if isinstance(node.targets[0], ast.Tuple) and isinstance(node.value, ast.Tuple):
        return list(zip(node.targets[0].elts, node.value.elts))
    return [(target, node.value) for target in node.targets]


def uses(value: ast.expr, name: str) -> bool:
    return name in scopes.free_names(value)


def is_vague(annotation: ast.expr) -> bool:
    """Whether it is a collection or a function with nothing said of what that holds or takes."""
    names = ("list", "tuple", "set", "dict", "callable")
    is_bare = not isinstance(annotation, ast.Subscript)
    return is_bare and scopes.last_name(annotation).lower() in names


def lacks_types(module: ast.Module) -> bool:
    own = Classes(module)
    annotations = [field.annotation for node in own.named.values() for field in own.fields(node)]
    for function, _ in tasks(module):
        optional = {"self", "cls", *scopes.defaults(function)}
        parameters = [one for one in scopes.parameters(function) if one.arg not in optional]
        annotations += [function.returns, *(parameter.annotation for parameter in parameters)]
    return any(annotation is None or is_vague(annotation) for annotation in annotations)
