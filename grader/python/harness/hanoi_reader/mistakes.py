"""A beginner's usual mistakes. Each is named only where the failing run shows its effect."""

import ast
import difflib
import re
from collections.abc import Iterator
from typing import Any, TypedDict

from hanoi_harness import scopes
from hanoi_harness.events import Place

from .classes import assignments
from .text import Text, texts

FLOAT = re.compile(r"\bfloat\b|slice indices must be integers|\d\.\d|\de[-+]\d")
UNKNOWN_NAME = re.compile(r"(NameError|UnboundLocalError): .*?'(\w+)'")
ROUNDERS = {"int", "round", "floor", "ceil", "trunc"}
#: A node, and a sentence on it.
Found = Iterator[tuple[Any, str]]


class Symptoms(TypedDict):
    """The engine's `Symptoms`."""

    case: str
    mishap: str
    values: list[str]
    ran: list[Place]
    returns: list[dict[str, Any]]
    is_steady: bool


class Examiner:
    def __init__(self, text: Text, symptoms: Symptoms) -> None:
        self.text, self.symptoms = text, symptoms
        self.nodes = list(ast.walk(text.module))
        self.parents = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}
        self.functions = [node for node in self.nodes if isinstance(node, ast.FunctionDef)]
        self.lines = {place["line"] for place in symptoms["ran"] if place["file"] == text.file}
        self.shows_none = "None" in symptoms["mishap"]

    def around(self, node: ast.AST, kind: Any) -> Any:
        """The innermost node of this kind that holds it, or is it."""
        while not isinstance(node, kind) and node in self.parents:
            node = self.parents[node]
        return node if isinstance(node, kind) else None

    def that_ran(self, kind: Any) -> list[Any]:
        found = [node for node in self.nodes if isinstance(node, kind)]
        return [node for node in found if self.around(node, ast.stmt).lineno in self.lines]

    def is_discarded(self, node: ast.expr) -> bool:
        return isinstance(self.parents[node], ast.Expr)

    def mutable_default(self) -> Found:
        for function in self.that_ran(ast.FunctionDef):
            for name, value in scopes.defaults(function).items():
                if isinstance(value, ast.List | ast.Dict | ast.Set | ast.Call):
                    sentence = (
                        f"The default `{name}={self.text.of(value)}` is made once, and not for "
                        "each call, so it still holds what earlier calls put in it. Use `None` as "
                        "the default, and make a new one inside the function."
                    )
                    yield value, sentence

    def lasting_global(self) -> Found:
        for statement in filter(assignments, self.text.module.body):
            for name in sorted(scopes.bound_by(statement)):
                if any(changes_global(one, name) for one in self.that_ran(ast.FunctionDef)):
                    sentence = (
                        f"`{name}` is made once, outside any function, so it still holds what "
                        "earlier calls left in it. Make a new one for each question, and pass it "
                        "to the calls that need it."
                    )
                    yield statement, sentence

    def unknown_name(self) -> Found:
        unknown = UNKNOWN_NAME.match(self.symptoms["mishap"])
        uses = [node for node in self.that_ran(ast.Name) if unknown and node.id == unknown[2]]
        uses = [node for node in uses if self.around(node, ast.FunctionDef)]
        if not unknown or not uses:
            return
        use, name = min(uses, key=lambda node: node.lineno), unknown[2]
        function = self.around(use, ast.FunctionDef)
        known = scopes.local_names(function).union(*map(scopes.bound_by, self.text.module.body))
        if unknown[1] == "NameError":
            for alike in difflib.get_close_matches(name, sorted(known - {name}), 1, 0.8):
                yield use, f"Nothing here is called `{name}`. Did you mean `{alike}`?"
        elif any(name in scopes.bound_by(statement) for statement in self.text.module.body):
            sentence = (
                f"`{function.name}` assigns to `{name}`, which makes it a new variable of each "
                f"call, apart from the `{name}` outside. Pass the value as an argument, or return "
                "it."
            )
            yield use, sentence

    def result_of_a_change(self) -> Found:
        own = {function.name for function in self.functions}
        for call in self.that_ran(ast.Call):
            name = call.func.attr if isinstance(call.func, ast.Attribute) else ""
            if name in scopes.CHANGERS - own and not self.is_discarded(call):
                changed = self.text.of(call.func.value)
                sentence = (
                    f"`{name}` changes `{changed}` in place and gives `None`, which this line then "
                    "uses as a value."
                )
                yield call, sentence

    def missing_return(self) -> Found:
        """The first call that ended with no `return`, although its value was wanted."""
        for ending in self.symptoms["returns"]:
            place = ending["place"]
            statements = [one for one in self.that_ran(ast.stmt) if one.lineno == place["line"]]
            if ending["value"] != "None" or place["file"] != self.text.file or not statements:
                continue
            last, function = statements[-1], self.around(statements[-1], ast.FunctionDef)
            if function is None or isinstance(last, ast.Return) and last.value:
                continue
            is_outermost = ending is self.symptoms["returns"][-1]
            if self.shows_none and (self.is_used(function) or is_outermost):
                yield last, self.why_none(function, last)
            elif scopes.returns_a_value(function) and self.is_call_of(last, function.name):
                yield last, self.why_none(function, last)

    def is_used(self, function: ast.FunctionDef) -> bool:
        calls = [one for one in self.that_ran(ast.Call) if scopes.last_name(one) == function.name]
        return scopes.returns_a_value(function) or not all(map(self.is_discarded, calls))

    def is_call_of(self, statement: ast.stmt, name: str) -> bool:
        value = statement.value if isinstance(statement, ast.Expr) else None
        return isinstance(value, ast.Call) and scopes.last_name(value) == name

    def why_none(self, function: ast.FunctionDef, last: ast.stmt) -> str:
        result = f"so `{function.name}` gives `None`"
        if self.is_call_of(last, "print"):
            return f"`print` only shows a value, {result}. `return` hands one to the caller."
        if isinstance(last, ast.Expr) and scopes.last_name(last.value) not in scopes.CHANGERS:
            return f"This line works out a value but has no `return`, {result}."
        if isinstance(last, ast.Return):
            return f"This `return` has no value after it, {result}."
        return f"After this line the function ends with no `return`, {result}."

    def true_division(self) -> Found:
        seen = " ".join([self.symptoms["mishap"], *self.symptoms["values"]])
        if FLOAT.search(self.symptoms["case"]) or not FLOAT.search(seen):
            return
        for node in self.that_ran(ast.BinOp | ast.AugAssign):
            is_rounded = scopes.last_name(self.parents[node]) in ROUNDERS
            if isinstance(node.op, ast.Div) and not is_rounded:
                sentence = (
                    "`/` always gives a float: `7 / 2` is 3.5, and `6 / 2` is 3.0. "
                    "It is `//` that gives a whole number."
                )
                yield node, sentence

    def repeated_row(self) -> Found:
        for node in self.that_ran(ast.BinOp):
            rows = node.left.elts if isinstance(node.left, ast.List) else []
            if isinstance(node.op, ast.Mult) and any(map(makes_a_list, rows)):
                sentence = (
                    "`*` repeats the very same inner list, so a change to one row changes them "
                    "all. A comprehension makes a new one for each row."
                )
                yield node, sentence

    def stored_list(self) -> Found:
        for call in self.that_ran(ast.Call):
            function = self.around(call, ast.FunctionDef)
            stored = call.args[0] if scopes.last_name(call) == "append" and call.args else None
            if (
                function
                and isinstance(stored, ast.Name)
                and self.is_long_lived(stored.id, function)
            ):
                sentence = (
                    f"This stores the list `{stored.id}` itself, and not a copy, so what is stored "
                    f"changes whenever `{stored.id}` does. `{stored.id}.copy()` makes a copy."
                )
                yield call, sentence

    def is_long_lived(self, name: str, function: ast.FunctionDef) -> bool:
        """Whether the function changes a list that it did not make."""
        is_made = any(name in scopes.bound_by(statement) for statement in function.body)
        return not is_made and name in map(scopes.changed_name, scopes.within(function))

    def second_name(self) -> Found:
        for node in self.that_ran(ast.Assign):
            function = self.around(node, ast.FunctionDef)
            for new, old in assignments(node) if function else []:
                if not (isinstance(new, ast.Name) and isinstance(old, ast.Name)):
                    continue
                inside = scopes.within(function)
                later = [one for one in inside if getattr(one, "lineno", 0) > node.lineno]
                changed = [scopes.changed_name(one) for one in later if isinstance(one, ast.Call)]
                if new.id in changed and old.id in map(scopes.last_name, later):
                    sentence = (
                        f"`{new.id} = {old.id}` makes no copy. Both names stand for one list, "
                        f"so a change to `{new.id}` changes `{old.id}` too. "
                        f"`{old.id}.copy()` makes a copy."
                    )
                    yield node, sentence

    def found(self) -> Found:
        if not self.symptoms["is_steady"]:
            yield from self.mutable_default()
            yield from self.lasting_global()
        yield from self.unknown_name()
        if self.shows_none:
            yield from self.result_of_a_change()
        yield from self.missing_return()
        yield from self.true_division()
        if not self.symptoms["mishap"]:
            yield from self.repeated_row()
            yield from self.stored_list()
            yield from self.second_name()


def changes_global(function: ast.FunctionDef, name: str) -> bool:
    inside = list(scopes.within(function))
    is_declared = any(isinstance(node, ast.Global) and name in node.names for node in inside)
    is_changed = name in map(scopes.changed_name, inside)
    return is_declared or is_changed and name not in scopes.local_names(function)


def makes_a_list(node: ast.expr) -> bool:
    if isinstance(node, ast.BinOp):
        return makes_a_list(node.left)
    return isinstance(node, ast.List | ast.ListComp)


def find(sources: dict[str, str], symptoms: Symptoms) -> list[dict[str, Any]]:
    """The likeliest first."""
    return [
        {"place": {"file": text.file, "line": node.lineno}, "sentence": sentence}
        for text in texts(sources)
        for node, sentence in Examiner(text, symptoms).found()
    ]
