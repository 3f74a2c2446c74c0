"""Makes one call of a loaded module, and says how it ended."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from . import record, shown, wire
from .entries import Entry, Setup, compiled
from .kinds import NOTHING, RAISE, Kind, Signature
from .values import Maker, Misfit, Packer

#: A traced expression may give a generator that never ends.
MOST_SHOWN_ITEMS = 100
LONGEST_MESSAGE = 500
CAUSES: dict[type, bytes] = {
    NotImplementedError: wire.UNWRITTEN,
    OverflowError: wire.OVERFLOW,
    IndexError: wire.OUT_OF_RANGE,
}


class Call:
    """An entry with its arguments, which are made before anything is counted."""

    def __init__(self, setup: Setup, entry: Entry, maker: Maker, arguments: bytes) -> None:
        self.setup, self.entry, self.names = setup, entry, maker.names
        self.signature: Signature = entry["signature"]
        source = wire.Source(arguments)
        self.arguments = {
            parameter["name"]: maker.take(parameter["kind"], source)
            for parameter in self.signature["parameters"]
        }
        if entry["role"] == "function" and entry["code"]:
            given = {"this": self.arguments.get("self"), **self.arguments}
            if not eval(compiled(entry["code"]), {**self.names, **given}):
                raise Unmet

    def make(self) -> Any:
        """This is all of the work that is counted and traced."""
        if self.entry["role"] == "expression":
            value = eval(compiled(self.entry["code"] or ""), self.names)
            return list(islice(value, MOST_SHOWN_ITEMS)) if isinstance(value, Iterator) else value
        try:
            return self.result()
        except Exception as error:
            # An exception that the task asks for is an answer like any other.
            variants = self.setup["definitions"].get(self.signature["returns"]["name"], [])
            expected = {variant["name"] for variant in variants}
            for base in type(error).__mro__:
                if RAISE + base.__name__ in expected:
                    return shown.Verbatim(RAISE + base.__name__)
            raise

    def result(self) -> Any:
        pairs = list(self.arguments.items())
        count = len(pairs) - self.signature["applied"]
        owner, _, method = self.signature["name"].partition(".")
        if method and pairs and pairs[0][0] == "self":
            value = call_with(getattr(pairs[0][1], method), pairs[1:count])
        else:
            named = eval(compiled(owner), self.names)
            value = call_with(getattr(named, method) if method else named, pairs[:count])
        if self.signature["applied"]:
            if not callable(value):
                return NoFunction(value)
            value = value(*[argument for _, argument in pairs[count:]])
        return consumed(self.signature["returns"], value)

    def end(self, value: Any) -> bytes:
        """The `End` of a call that gave this value."""
        if self.entry["role"] == "expression":
            return returned(wire.optional(None if value is None else wire.text(shown.text(value))))
        if self.entry["role"] == "judge":
            return returned(wire.optional(self.complaint(value)))
        parts = [
            (parameter["kind"], self.arguments[parameter["name"]])
            for parameter in self.signature["parameters"]
            if parameter["is_changed"]
        ]
        # A function that need return nothing may return what it likes.
        if self.signature["returns"] != NOTHING:
            parts.insert(0, (self.signature["returns"], value))
        if isinstance(value, NoFunction):
            return wire.MISFIT + wire.text(f"{shown.text(value.value)} in place of a function")
        packer = Packer(self.setup["definitions"], self.setup["largest"]["answer"])
        for kind, part in parts:
            try:
                packer.put(kind, part)
            except Misfit:
                return wire.MISFIT + wire.text(shown.text(part))
        return returned(bytes(packer.out))

    def complaint(self, ruling: Any) -> bytes | None:
        """A judge that forgets to return accepts nothing, unless its type allows `None`."""
        declared = self.signature["declaration"].rpartition("->")[2]
        if isinstance(ruling, str):
            return wire.text(ruling)
        may_be_none = "None" in declared or "Optional" in declared
        return None if ruling or ruling is None and may_be_none else wire.text("")


class Unmet(Exception):
    """The arguments do not meet their entry's condition."""


class NoFunction:
    """What a function gave where it should have given another function."""

    def __init__(self, value: object) -> None:
        self.value = value


def call_with(function: Callable[..., Any], pairs: list[tuple[str, Any]]) -> Any:
    """Passes by position, so that a student may rename a parameter that is not keyword-only."""
    code = getattr(function, "__code__", None)
    if code is None or not code.co_kwonlyargcount:
        return function(*[value for _, value in pairs])
    keywords = code.co_varnames[code.co_argcount :][: code.co_kwonlyargcount]
    named = {name: value for name, value in pairs if name in keywords}
    return function(*[value for name, value in pairs if name not in named], **named)


def consumed(kind: Kind, value: Any) -> Any:
    """A generator does its work only as its items are taken."""
    if kind["name"] == "Iterable" and isinstance(value, Iterator):
        return [item for item in value if record.lap()]
    return value


def returned(value: bytes) -> bytes:
    return wire.RETURNED + wire.block(value)


def panicked(cause: bytes, message: str, file: str = "", line: int = 0) -> bytes:
    return wire.PANICKED + cause + wire.text(message) + wire.text(file) + wire.number(line)


def raised(error: BaseException, setup: Setup, failures: dict[str, BaseException]) -> bytes:
    """The `End` of a call that an exception left."""
    if isinstance(error, NameError):
        error = failures.get(error.name or "", error)
    if isinstance(error, Unmet):
        return panicked(wire.OTHER_CAUSE, setup["unmet"])
    if isinstance(error, RecursionError):
        return wire.RUNAWAY + wire.number(record.deepest)
    if isinstance(error, MemoryError):
        return wire.OUT_OF_MEMORY
    if isinstance(error, record.Stop):
        return record.out_of_time()
    if isinstance(error, SystemExit):
        return wire.VANISHED + wire.text("ended the whole program, with `exit`")
    file, line, trail = "", 0, error.__traceback__
    while trail:
        if trail.tb_frame.f_code.co_filename in setup["sources"]:
            file, line = trail.tb_frame.f_code.co_filename, trail.tb_lineno or 0
        trail = trail.tb_next
    return panicked(CAUSES.get(type(error), wire.OTHER_CAUSE), message(error), file, line)


def release(error: BaseException | None) -> None:
    """Python would free a traceback by a recursion, which is too deep for a browser's stack."""
    frames = []
    while error is not None:
        trail, error.__traceback__ = error.__traceback__, None
        while trail:
            frames.append(trail.tb_frame)
            trail.tb_next, trail = None, trail.tb_next
        error.__context__, error = None, error.__context__
    # Each frame holds the one that called it, so the innermost goes first.
    while frames:
        frames.pop()


def message(error: BaseException) -> str:
    if isinstance(error, EOFError):
        return "EOFError: `input` has nothing to read, since the grader passes arguments instead"
    try:
        words = str(error)[:LONGEST_MESSAGE]
    except BaseException:
        words = ""
    return type(error).__name__ + (f": {words}" if words else "")
