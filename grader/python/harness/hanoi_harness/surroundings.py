"""What the student's code finds around it: its output, its input, and the library's switches."""

import builtins
import io
import sys
import time
from typing import Any

from . import arithmetic, record, wire

#: The most characters that one call keeps of what it prints, unless that is its answer.
MOST_PRINTED = 2_000


class Output(io.TextIOBase):
    """Keeps the start of what a call prints."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self.begin(is_answer=False)

    def begin(self, is_answer: bool) -> None:
        self.is_answer = is_answer
        self.pieces: list[str] = []
        self.room = wire.LONGEST_PRINTED_ANSWER if is_answer else MOST_PRINTED

    def write(self, text: str) -> int:
        if self.room > 0:
            self.pieces.append(str.__getitem__(text, slice(self.room)))
            self.room -= len(text)
            if self.is_answer:
                record.printed(self.pieces[-1])
        return len(text)

    def reconfigure(self, **_: object) -> None:
        """A file may ask for UTF-8, which it has already."""


class Errors(io.TextIOBase):
    """Shown to the student like other output, but never part of an answer."""

    def write(self, text: str) -> int:
        return len(text) if OUTPUT.is_answer else OUTPUT.write(text)


OUTPUT = Output()
ERRORS = Errors()


def reset_streams() -> None:
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), OUTPUT, ERRORS


def take_over() -> None:
    """The harness has its own limits on depth and time, which a file cannot move or wait out."""

    def ignore(*_: object) -> None:
        pass

    sys.setrecursionlimit(5 * record.DEEPEST)
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    vars(sys)["setrecursionlimit"] = vars(time)["sleep"] = ignore


def seed_random() -> None:
    """The same file must always get the same marks."""
    if random := sys.modules.get("random"):
        random.seed(0)


def brief_print(*values: object, **options: Any) -> None:
    """Formats nothing once there is no room to keep it, so that a flood of output costs no time."""
    if OUTPUT.room > 0 or (options.get("file") or sys.stdout) not in (OUTPUT, ERRORS):
        print(*values, **options)


def built_in_names() -> dict[str, Any]:
    own = {"print": brief_print, "pow": arithmetic.power, "exit": sys.exit, "quit": sys.exit}
    return {**vars(builtins), **own}
