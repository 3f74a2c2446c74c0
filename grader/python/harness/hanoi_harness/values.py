"""Values to and from their bytes. Only data is read, so a value's own `__eq__` has no say."""

import ast
import builtins
import types
from collections.abc import Iterable
from typing import Any

from . import shown, wire
from .entries import compiled, parsed
from .instrument import SizeChecker
from .kinds import RAISE, Definitions, Kind, Variant

#: The engine reads no value that is nested deeper. A list that holds itself is.
DEEPEST = 700
#: No solution's answer is so large, and turning a number into digits takes quadratic time.
MOST_BITS = 14_000
#: What comes before a number that 128 bits hold, and before the digits of any other.
NARROW, WIDE = wire.flag(False), wire.flag(True)
#: Python's class for each kind of collection, with those that may stand for it in an answer.
COLLECTIONS: dict[str, tuple[Any, ...]] = {
    "list": (list,),
    "tuple...": (tuple,),
    "Sequence": (list, tuple, range),
    "Iterable": (list, tuple, range),
    "set": (set, frozenset),
    "frozenset": (frozenset, set),
}


class Misfit(Exception):
    """A value is not of the type that is wanted."""


class Maker:
    """Makes arguments, with the classes of a module."""

    def __init__(self, definitions: Definitions, names: dict[str, Any]) -> None:
        self.definitions = definitions
        self.names = names
        self.functions: dict[str, Any] = {}

    def take(self, kind: Kind, source: wire.Source) -> Any:
        name, parts = kind["name"], kind["parts"]
        if name == "int":
            return int(source.text()) if source.flag() else source.number()
        if name == "bool":
            return source.flag()
        if name == "float":
            return source.real()
        if name == "str":
            return source.text()
        if name == "letter":
            return chr(source.number())
        if name == "Optional":
            return self.take(parts[0], source) if source.flag() else None
        if name == "tuple":
            return tuple([self.take(part, source) for part in parts])
        if name == "dict":
            key, item = parts
            count = source.number()
            return {self.take(key, source): self.take(item, source) for _ in range(count)}
        if name == "Callable":
            return self.function(source.text())
        if name in COLLECTIONS:
            items = [self.take(parts[0], source) for _ in range(source.number())]
            return COLLECTIONS[name][0](items)
        variants = self.definitions[name]
        variant = variants[source.take(1)[0] if len(variants) > 1 else 0]
        return self.built(variant, [self.take(field, source) for field in variant["fields"]])

    def function(self, code: str) -> Any:
        if code not in self.functions:
            checked = ast.fix_missing_locations(SizeChecker().visit(parsed(code)))
            # A student's own `max` must not change what a case means.
            made = eval(compile(checked, "", "eval"), {**self.names, **vars(builtins)})
            if isinstance(made, types.FunctionType):
                made.__dict__["_hanoi_text_"] = code
            self.functions[code] = made
        return self.functions[code]

    def built(self, variant: Variant, fields: list[Any]) -> Any:
        if not variant["name"]:
            return fields[0]
        if variant["name"].startswith(RAISE):
            return eval(variant["name"].removeprefix(RAISE), self.names)()
        named = eval(compiled(variant["name"]), self.names)
        if not fields:
            return named
        code = getattr(named.__init__, "__code__", None)
        if code is None:
            return named(*fields)
        # The constructor is given the fields that it takes, and the others are set afterwards.
        count = code.co_argcount - 1
        keywords = code.co_varnames[code.co_argcount :][: code.co_kwonlyargcount]
        rest = dict(zip(variant["field_names"][count:], fields[count:]))
        made = named(*fields[:count], **{name: rest.pop(name) for name in keywords if name in rest})
        for name, field in rest.items():
            object.__setattr__(made, name, field)
        return made


class Packer:
    """Writes an answer's bytes. It raises `Misfit`, or `MemoryError` if there are too many."""

    def __init__(self, definitions: Definitions, largest: int = wire.LARGEST) -> None:
        self.definitions, self.largest = definitions, largest
        self.out = bytearray()

    def put(self, kind: Kind, value: Any, room: int = DEEPEST) -> None:
        name, parts = kind["name"], kind["parts"]
        if len(self.out) > self.largest:
            raise MemoryError
        # Most values are integers, so they skip the general test.
        if name == "int" and issubclass(type(value), int):
            return self.integer(int.__add__(value, 0))
        if room == 0 or not self.is_like(kind, value):
            raise Misfit
        if name == "bool":
            self.out += wire.flag(int.__bool__(value))
        elif name == "float":
            self.out += wire.real(real(value))
        elif name == "str":
            self.out += wire.text(str.__str__(value))
        elif name == "letter":
            self.out += wire.number(ord(value))
        elif name == "Optional":
            self.out += wire.flag(value is not None)
            self.each(parts, [] if value is None else [value], room)
        elif name == "tuple":
            self.each(parts, value, room)
        elif name == "dict":
            self.out += wire.number(dict.__len__(value))
            for pair in dict.items(value):
                self.each(parts, pair, room)
        elif name == "Callable":
            self.out += wire.text(shown.text(value))
        elif name in COLLECTIONS:
            base = next(base for base in COLLECTIONS[name] if issubclass(type(value), base))
            self.out += wire.number(base.__len__(value))
            for item in base.__iter__(value):
                self.put(parts[0], item, room - 1)
        else:
            self.variant(self.definitions[name], value, room)

    def each(self, kinds: list[Kind], values: Iterable[Any], room: int) -> None:
        for kind, value in zip(kinds, values):
            self.put(kind, value, room - 1)

    def integer(self, value: int) -> None:
        if wire.fits(value):
            self.out += NARROW + wire.number(value)
        elif value.bit_length() <= MOST_BITS:
            self.out += WIDE + wire.text(str(value))
        else:
            raise Misfit

    def variant(self, variants: list[Variant], value: Any, room: int) -> None:
        tag = max(range(len(variants)), key=lambda at: self.likeness(variants[at], value))
        variant = variants[tag]
        if len(variants) > 1:
            self.out.append(tag)
        try:
            fields = [getattr(value, name) for name in variant["field_names"]]
        except AttributeError:
            raise Misfit from None
        self.each(variant["fields"], fields if variant["name"] else [value], room)

    def is_like(self, kind: Kind, value: Any) -> bool:
        """Whether its own class is right, whatever is inside it."""
        name, own = kind["name"], type(value)
        if name == "int":
            return issubclass(own, int)
        if name in COLLECTIONS:
            return issubclass(own, COLLECTIONS[name])
        if name in self.definitions:
            return any(self.likeness(variant, value) for variant in self.definitions[name])
        if name == "bool":
            # As in a doctest, 1 will do for True.
            return own in (bool, int) and value in (0, 1)
        if name == "float":
            return issubclass(own, (float, int))
        if name == "str":
            return issubclass(own, str) and own is not shown.Verbatim
        if name == "letter":
            return issubclass(own, str) and str.__len__(value) == 1
        if name == "tuple":
            return issubclass(own, tuple) and tuple.__len__(value) == len(kind["parts"])
        if name == "dict":
            return issubclass(own, dict)
        return name == "Optional" or own is shown.Verbatim or callable(value)

    def likeness(self, variant: Variant, value: Any) -> int:
        """0 if the value is not of this variant, 2 if it is exactly so, and otherwise 1."""
        name, fields = variant["name"], variant["fields"]
        if not name:
            is_exact = type(value).__name__ == fields[0]["name"]
            return self.is_like(fields[0], value) * (1 + is_exact)
        if name.startswith(RAISE):
            return 2 * (type(value) is shown.Verbatim and value == name)
        if not fields:
            return 2 * (shown.text(value, len(name)) == name)
        classes = [base.__name__ for base in type(value).__mro__]
        return (name in classes) + (name == classes[0])


def real(value: Any) -> float:
    try:
        return float.__float__(value) if issubclass(type(value), float) else int.__float__(value)
    except OverflowError:
        raise Misfit from None
