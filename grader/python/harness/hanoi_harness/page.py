"""The harness and the reader in a page's worker, which has one Python, one thread and no pipes."""

import functools
import importlib.util
import math
import signal
import sys
import time
from collections.abc import Callable
from types import ModuleType

from hanoi_reader import questions

from . import record, surroundings, wire
from .session import LOADING, Session, open_session

#: A browser's Python is slower, and a phone's far slower. So a call that is past its time goes on
#: until it has taken the steps that a computer would have, or has had this many times as long.
STEPS_A_SECOND = 1_500_000
MOST_SLOWDOWN = 5

sessions: dict[int, Session] = {}


class Clock:
    """The time of the call in progress."""

    def __init__(self) -> None:
        self.allow(math.inf)

    def allow(self, seconds: float) -> None:
        self.began, self.seconds = time.monotonic(), seconds

    def check(self, *_: object) -> None:
        used = time.monotonic() - self.began
        has_worked = record.steps > self.seconds * STEPS_A_SECOND
        if used > self.seconds and has_worked or used > self.seconds * MOST_SLOWDOWN:
            # The harness needs a moment to answer.
            self.allow(LOADING)
            record.stop()


CLOCK = Clock()


def start() -> None:
    """The worker interrupts Python several times a second, which is when the clock is read."""
    signal.signal(signal.SIGINT, CLOCK.check)
    # This Python has 32 bits, and an answer may use `maxsize` as a number larger than any other.
    vars(sys)["maxsize"] = 2**63 - 1
    vars(time)["process_time"] = lambda: time.monotonic() / MOST_SLOWDOWN
    surroundings.take_over()
    cache_in_python()


def cache_in_python() -> None:
    """The library's cache in C uses the browser's small stack. Its version in Python uses none."""
    spec = importlib.util.find_spec("functools")
    assert spec and spec.loader
    twin, native = importlib.util.module_from_spec(spec), sys.modules["_functools"]
    sys.modules["_functools"] = ModuleType("_functools")
    spec.loader.exec_module(twin)
    sys.modules["_functools"] = native
    vars(functools)["_lru_cache_wrapper"] = vars(twin)["_lru_cache_wrapper"]


def read(_: int, question: bytes) -> bytes:
    return questions.answer(question.decode()).encode()


def load(number: int, setup: bytes) -> bytes:
    session, reply = open_session(setup.decode())
    if session:
        sessions[number] = session
    return reply.encode()


def call(number: int, message: bytes) -> bytes:
    session, request = sessions[number], wire.Source(message).request()
    try:
        CLOCK.allow(LOADING)
        return session.answer(request, lambda: CLOCK.allow(request.cpu_millis / 1000))
    except record.Stop:
        return record.out_of_time() + session.counted()
    finally:
        CLOCK.allow(math.inf)


def close(number: int, _: bytes) -> bytes:
    sessions.pop(number, None)
    return b""


TOPICS: dict[str, Callable[[int, bytes], bytes]] = {
    "read": read,
    "open": load,
    "call": call,
    "close": close,
}


def answer(topic: str, number: int, message: str) -> str:
    """Bytes cross as text, a letter each, which is the quickest way to JavaScript and back."""
    return TOPICS[topic](number, message.encode("latin-1")).decode("latin-1")
