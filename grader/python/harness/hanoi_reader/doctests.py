"""Writes the annotations that a solution lacks, from the values that its doctests pass and get."""

import ast
import contextlib
import copy
import functools
import inspect
import io
import sys
import types
from collections.abc import Iterator
from typing import Any

from hanoi_harness import program, scopes, toplevel

from . import classes
from .describing import Describer, Spy, Yielded, scalars_in
from .examples import all_examples
from .text import Text

MOST_CALLS = 300
#: What a call's result is noted under, beside its arguments. No parameter can have this name.
RESULT = "return"
Call = dict[str, Any]


class Observer:
    """Runs a solution's examples, and notes its functions' calls and its classes' objects."""

    def __init__(self, text: Text) -> None:
        self.calls: dict[str, list[Call]] = {}
        self.objects: list[Any] = []
        examples = all_examples(text.module)
        module = sys.modules["solution"] = types.ModuleType("solution")
        wanted: set[str] = set().union(*map(scopes.free_names, examples))
        for statement in toplevel.needed(text.module, wanted):
            run(ast.Module([statement], []), vars(module))
        for declared in classes.tasks(text.module):
            holder = vars(module).get(declared.owner.name) if declared.owner else module
            self.watch(holder, declared)
        for name in classes.Classes(text.module).named.keys() & vars(module).keys():
            self.collect(vars(module)[name])
        for example in examples:
            run(example, vars(module))

    def watch(self, holder: Any, declared: classes.Declared) -> None:
        name, calls = declared.function.name, self.calls.setdefault(declared.name, [])
        function = getattr(holder, name, None)
        if function is None:
            return

        @functools.wraps(function)
        def watched(*arguments: Any, **keywords: Any) -> Any:
            if len(calls) >= MOST_CALLS:
                return function(*arguments, **keywords)
            bound = inspect.signature(function).bind(*arguments, **keywords)
            bound.arguments.update({key: spied(value) for key, value in bound.arguments.items()})
            call = copy.deepcopy(dict(bound.arguments))
            calls.append(call)
            result = call[RESULT] = spied(function(*bound.args, **bound.kwargs))
            if isinstance(result, Iterator):
                call[RESULT] = Yielded()
                return noted(result, call[RESULT])
            return result

        setattr(holder, name, staticmethod(watched) if declared.is_static else watched)

    def collect(self, own: Any) -> None:
        construct = vars(own).get("__init__")

        def constructed(this: Any, *arguments: Any, **keywords: Any) -> None:
            self.objects.append(this)
            construct(this, *arguments, **keywords)

        if construct:
            own.__init__ = constructed

    def values(self, function: str, key: str) -> list[Any]:
        """A function that is shown on both numbers and texts is taken at the first of the two."""
        calls, first = [], dict[str, set[bool]]()
        for call in self.calls.get(function, []):
            found = {name: scalars_in(value) for name, value in call.items() if name != RESULT}
            if all(not own or own & first.setdefault(name, own) for name, own in found.items()):
                calls.append(call)
        return [call[key] for call in calls if key in call]

    def attribute(self, owner: str, name: str) -> list[Any]:
        own = [
            one for one in self.objects if owner in [base.__name__ for base in type(one).__mro__]
        ]
        return [getattr(one, name) for one in own if hasattr(one, name)]


def run(module: ast.Module, names: dict[str, Any]) -> None:
    """An example may well be meant to raise an exception."""
    with contextlib.redirect_stdout(io.StringIO()), contextlib.suppress(Exception, SystemExit):
        exec(program.compiled("solution", module), names)


def spied(value: Any) -> Any:
    return Spy(value) if inspect.isroutine(value) else value


def noted(generator: Iterator[Any], yielded: Yielded) -> Iterator[Any]:
    for item in generator:
        yielded.items.append(item)
        yield item


def annotated(text: Text) -> tuple[str, list[str]]:
    """The source with each annotation that its examples show, and the aliases that those use."""
    observer, describer = Observer(text), Describer()
    #: New text for the bytes from a start to an end.
    changes: dict[tuple[int, int], str] = {}

    def annotate(node: Any, old: ast.expr | None, values: list[Any]) -> None:
        if values and old and classes.is_vague(old):
            changes[text.start(old), text.end(old)] = describer.describe(values)
        elif values and not old:
            is_result = isinstance(node, ast.FunctionDef)
            at = text.colon(node) if is_result else text.end(node)
            changes[at, at] = (" -> " if is_result else ": ") + describer.describe(values)
            if isinstance(node, ast.arg) and text.content[at] == ord("="):
                changes[at, at + 1] = changes.pop((at, at)) + " = "

    for declared in classes.tasks(text.module):
        function = declared.function
        for parameter in scopes.parameters(function):
            if parameter.arg not in ("self", "cls"):
                values = observer.values(declared.name, parameter.arg)
                annotate(parameter, parameter.annotation, values)
        annotate(function, function.returns, observer.values(declared.name, RESULT))
    own_classes = classes.Classes(text.module)
    for name, node in own_classes.named.items():
        for field in own_classes.fields(node):
            annotate(field.node, field.annotation, observer.attribute(name, field.name))
    content = bytearray(text.content)
    for (start, end), new in sorted(changes.items(), reverse=True):
        content[start:end] = new.encode()
    aliases = describer.aliases.items()
    return content.decode(), [f"{name} = {shape.replace('{}', name)}" for shape, name in aliases]
