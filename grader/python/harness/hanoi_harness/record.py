"""The record of the call in progress, kept by the guards and marks that `instrument` adds.

Its state is in the module's own variables, which are the quickest that Python can reach.
"""

from collections.abc import Callable, Generator
from typing import Any, NoReturn

from . import events, wire
from .events import Node

#: Calls this deep are taken never to end. No case takes a solution more than a sixth as deep.
DEEPEST = 6_000
#: What a frame holds until its function returns.
NO_VALUE = object()


class Stop(BaseException):
    """Unwinds a call that has passed a limit. Each mark raises it again, past any `except`."""


class Frame:
    __slots__ = ("caller_mark", "function", "node", "value")
    caller_mark: int
    function: int
    node: Node | None
    value: Any


#: For each function, whether it is a lambda or a constructor, whose calls are not counted.
is_closure: list[bool] = []
#: How many calls of each function are in progress, and how many calls lie around the first.
live: list[int] = []
began: list[int] = []
frames: list[Frame] = []
hits: list[int] = []
trace: events.Trace | None = None
#: The bytes of the `End` of a call that was stopped.
stopped: bytes | None = None
cuts_recursion = last_call_only = False
most_steps = most_depth = most_bits = 0
last_mark = steps = 0
calls = depth = deepest = 0
recursive_calls = recursive_depth = deepest_recursion = 0
#: How many calls lie around the outermost recursive function, and how deep it has gone in itself.
outermost = levels = 0


def prepare(closures: list[bool], marks: int, bits: int) -> None:
    """Takes a program's functions and its number of marks."""
    global is_closure, hits, most_bits
    is_closure, hits, most_bits = closures, [0] * (marks + 1), bits
    clear()


def clear() -> None:
    global live, began, frames, hits, last_mark, steps, depth, recursive_depth
    live, began, frames, hits = [0] * len(is_closure), [0] * len(is_closure), [], [0] * len(hits)
    last_mark = steps = depth = recursive_depth = 0


def begin(request: wire.Request, deepest_allowed: int) -> None:
    global stopped, cuts_recursion, last_call_only, most_steps, most_depth
    stopped, cuts_recursion, last_call_only = None, request.cuts_recursion, request.last_call_only
    most_steps, most_depth = request.most_steps, deepest_allowed
    clear()
    forget_calls()


def allow(count: int) -> None:
    """Lets code that is no part of a call run for this many steps, even after a stop."""
    global stopped, most_steps, most_depth, cuts_recursion
    stopped, most_steps, most_depth, cuts_recursion = None, steps + count, DEEPEST, False


def forget_calls() -> None:
    global calls, deepest, recursive_calls, deepest_recursion, outermost, levels
    calls = deepest = recursive_calls = deepest_recursion = levels = 0
    outermost = most_depth
    if trace:
        trace.clear()


def totals() -> bytes:
    """The bytes of `Counts`."""
    counts = (steps, calls, deepest, recursive_calls, deepest_recursion, levels)
    return b"".join(map(wire.number, counts)) + wire.flag(False)


def out_of_time() -> bytes:
    return wire.OUT_OF_TIME + wire.items([wire.number(count) for count in hits])


def stop(end: bytes | None = None) -> NoReturn:
    """With no `end`, the call has used up its steps, unless it has been stopped already."""
    global stopped, most_steps
    stopped = stopped or end or out_of_time()
    most_steps = -1
    raise Stop


def mark(number: int) -> None:
    """Comes before each statement."""
    global last_mark, steps
    if steps >= most_steps:
        steps += stopped is None
        stop()
    steps += 1
    last_mark = number
    hits[number] += 1


def lap() -> bool:
    """Counts a step of a comprehension."""
    mark(last_mark)
    return True


def enter(function: int, *arguments: Any) -> bool:
    """Comes first in each function. It is true if the call is cut out, and so has not begun."""
    global steps, calls, recursive_calls
    if cuts_recursion and live[function] and not is_closure[function]:
        return True
    steps += 1
    frame = Frame()
    frame.function = function
    frame.node = None
    if not is_closure[function]:
        if last_call_only and not frames:
            forget_calls()
        calls += 1
        recursive_calls += live[function] > 0
    if trace:
        parent = frames[-1].node if frames else trace.root
        frame.node = trace.call(parent, function, last_mark, len(frames), arguments)
    resume(frame)
    return False


def resume(frame: Frame) -> None:
    global depth, deepest, recursive_depth, deepest_recursion, outermost, levels
    function, around = frame.function, len(frames)
    if around >= most_depth:
        stop(wire.RUNAWAY + wire.number(around))
    frame.caller_mark = last_mark
    frame.value = NO_VALUE
    frames.append(frame)
    level = live[function]
    live[function] = level + 1
    if is_closure[function]:
        return
    depth += 1
    if depth > deepest:
        deepest = depth
    if not level:
        began[function] = around
        return
    recursive_depth += 1
    if recursive_depth > deepest_recursion:
        deepest_recursion = recursive_depth
    if began[function] < outermost or began[function] == outermost and level > levels:
        outermost, levels = began[function], level


def returning(value: Any) -> Any:
    frames[-1].value = value
    return value


def leave() -> None:
    """Comes last in each function, however it ends."""
    global depth, recursive_depth, last_mark
    frame = frames.pop()
    function = frame.function
    live[function] -= 1
    if not is_closure[function]:
        depth -= 1
        if live[function]:
            recursive_depth -= 1
    if frame.value is not NO_VALUE:
        if frame.node and trace:
            trace.returned(frame.node, last_mark, frame.value)
        last_mark = frame.caller_mark


def call_lambda(function: int, place: int, body: Callable[[], Any], *arguments: Any) -> Any:
    if enter(function, *arguments):
        return None
    try:
        mark(place)
        return returning(body())
    finally:
        leave()


def generate(
    function: int, body: Generator[Any, Any, Any], *arguments: Any
) -> Generator[Any, Any, Any]:
    """Runs a generator as one call, which is in progress only while it works on an item."""
    if enter(function, *arguments):
        return None
    frame, sent = frames[-1], None
    yielded: list[Any] = []
    while True:
        try:
            item = body.send(sent)
            if frame.node and len(yielded) < events.MOST_YIELDED:
                yielded.append(item)
            frame.value = yielded
        except StopIteration as ending:
            frame.value = yielded
            return ending.value
        finally:
            leave()
        sent = yield item
        resume(frame)


def printed(text: str) -> None:
    """Notes in the trace what the innermost call prints."""
    if trace and frames:
        trace.printed(frames[-1].node, text)
