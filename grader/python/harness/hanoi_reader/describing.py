"""Writes the annotation that fits some values."""

from collections.abc import Iterable
from typing import Any

SCALARS = (bool, int, float, str)
CONTAINERS = (list, tuple, dict)
#: Values that are nested deeper than this are not looked into.
DEEPEST = 8


class Spy:
    """Stands in for a function that is passed or returned, and notes how it is called."""

    def __init__(self, function: Any) -> None:
        self.function = function
        self.calls: list[tuple[Any, ...]] = []

    def __call__(self, *arguments: Any) -> Any:
        result = self.function(*arguments)
        self.calls.append((*arguments, result))
        return result

    def __deepcopy__(self, _: object) -> "Spy":
        return self


class Yielded:
    """What a generator has given so far."""

    def __init__(self) -> None:
        self.items: list[Any] = []


class Describer:
    def __init__(self) -> None:
        #: The name of each type that holds itself, under its definition with `{}` for that name.
        self.aliases: dict[str, str] = {}

    def describe(self, values: list[Any], depth: int = 0) -> str:
        """Of values that were never seen, such as the items of an empty list, it says `int`."""
        if depth > DEEPEST or not values:
            return "int"
        if base := nesting(values):
            return self.alias(base, values)
        groups = grouped(values)
        if float in groups:
            groups.pop(int, None)
        names = [self.of_class(own, group, depth + 1) for own, group in groups.items()]
        return " | ".join(sorted(names, key=lambda name: name == "None"))

    def of_class(self, own: type, values: list[Any], depth: int) -> str:
        def inner(parts: Iterable[Any]) -> str:
            return self.describe(list(parts), depth)

        if own is tuple and is_record(values):
            return f"tuple[{', '.join(map(inner, zip(*values))) or '()'}]"
        if own in (list, set, frozenset, tuple):
            return f"{own.__name__}[{inner(items(values))}{', ...' if own is tuple else ''}]"
        if own is dict:
            return (
                f"dict[{inner(key for value in values for key in value)}, {inner(items(values))}]"
            )
        if own is Yielded:
            return f"Iterator[{inner(item for value in values for item in value.items)}]"
        if own is Spy:
            columns = [
                inner(column) for column in zip(*(call for spy in values for call in spy.calls))
            ]
            return (
                f"Callable[[{', '.join(columns[:-1])}], {columns[-1]}]" if columns else "Callable"
            )
        return "None" if own is type(None) else own.__name__

    def alias(self, base: type, values: list[Any]) -> str:
        """The name of a type such as `int | list["Nested"]`."""
        nodes, leaves, waiting = list[Any](), list[Any](), list(values)
        while waiting and len(nodes) < 1000:
            value = waiting.pop()
            (nodes if type(value) is base else leaves).append(value)
            if type(value) is base:
                waiting += [item for item in items([value]) if type(item) is base]
        if base is tuple and is_record(nodes):
            parts = []
            for column in zip(*nodes):
                is_nested = base in map(type, column)
                parts.append('"{}"' if is_nested else self.describe(list(column)))
                leaves += column if is_nested else []
        else:
            leaves += items(nodes)
            keys = [self.describe([key for node in nodes for key in node])] if base is dict else []
            parts = [*keys, '"{}"', *["..."] * (base is tuple)]
        others = self.describe([leaf for leaf in leaves if type(leaf) is not base])
        definition = f"{base.__name__}[{', '.join(parts)}] | {others}"
        return self.aliases.setdefault(
            definition, f"Nested{len(self.aliases) + 1}".removesuffix("1")
        )


def grouped(values: list[Any]) -> dict[type, list[Any]]:
    groups: dict[type, list[Any]] = {}
    for value in values:
        groups.setdefault(type(value), []).append(value)
    return groups


def items(values: list[Any]) -> list[Any]:
    return [item for value in values for item in (value.values() if type(value) is dict else value)]


def is_record(tuples: list[Any]) -> bool:
    return len(set(map(len, tuples))) == 1


def nesting(values: list[Any]) -> type | None:
    """The container that stands here beside other things, and may hold more of its own kind."""
    groups = grouped(values)
    for base in CONTAINERS:
        if base in groups and len(groups) > 1:
            holds_its_like = base in map(type, items(groups[base]))
            is_beside_nothing = groups.keys() == {base, type(None)}
            if holds_its_like if base is tuple else not is_beside_nothing:
                return base
    return None


def scalars_in(value: Any, depth: int = 0) -> set[bool]:
    """Whether each number or text in a value is a text."""
    if type(value) in SCALARS:
        return {type(value) is str}
    if type(value) not in (*CONTAINERS, set) or depth > DEEPEST:
        return set()
    return {one for item in items([value]) for one in scalars_in(item, depth + 1)}
