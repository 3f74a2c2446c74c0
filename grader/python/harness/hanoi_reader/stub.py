"""Makes a stub from a solution: its documentation, types and signatures, without its working."""

import ast
import re
import sys
from typing import Any

from hanoi_harness import scopes, toplevel

from . import classes
from .examples import all_examples
from .text import Refusal, Text

#: Any other decorator, such as `cache`, is part of the solution's working.
KEPT_DECORATORS = {"staticmethod", "classmethod", "abstractmethod"}
#: The names that annotations from doctests may use.
FROM_COLLECTIONS = ("Callable", "Iterator")
WORD = re.compile(r"\w+")


class StubWriter:
    def __init__(self, text: Text) -> None:
        self.text = text
        self.tasks = {declared.function for declared in classes.tasks(text.module)}

    def whole(self, node: Any) -> str:
        """A statement with its indentation and its decorators."""
        first = min([node, *getattr(node, "decorator_list", [])], key=lambda one: one.lineno)
        before = self.text.between(self.text.line_starts[first.lineno - 1], self.text.start(first))
        start = self.text.start(first) - (len(before) if before.strip() in ("", "@") else 0)
        return self.text.between(start, self.text.end(node))

    def indent(self, node: ast.stmt) -> str:
        return self.text.between(self.text.line_starts[node.lineno - 1], self.text.start(node))

    def unwritten(self, function: ast.FunctionDef) -> str:
        outer, inner = self.indent(function), self.indent(function.body[0])
        if inner.strip():
            inner = outer + "    "
        kept = [one for one in function.decorator_list if scopes.last_name(one) in KEPT_DECORATORS]
        lines = [f"{outer}@{self.text.of(decorator)}" for decorator in kept]
        lines.append(
            outer + self.text.between(self.text.start(function), self.text.colon(function) + 1)
        )
        if ast.get_docstring(function) is not None:
            lines.append(inner + in_usual_quotes(self.text.of(function.body[0])))
        return "\n".join([*lines, f"{inner}raise NotImplementedError"])

    def of_class(self, node: ast.ClassDef) -> str:
        if self.tasks.isdisjoint(node.body):
            return self.whole(node)
        given = [
            member for member in node.body if member not in self.tasks and not is_helper(member)
        ]
        used = {scopes.last_name(inner) for member in given for inner in ast.walk(member)}
        start = self.text.end(node) - len(self.whole(node).encode())
        written, last = self.text.between(start, self.text.colon(node) + 1), None
        for member in node.body:
            if isinstance(member, ast.FunctionDef) and member in self.tasks:
                code = self.unwritten(member)
            elif member in given or getattr(member, "name", "") in used:
                code = self.whole(member)
            else:
                continue
            is_apart = last and (member.lineno > (last.end_lineno or 0) + 1)
            written, last = written + ("\n\n" if is_apart else "\n") + code, member
        return written

    def piece(self, node: ast.stmt) -> str:
        if isinstance(node, ast.FunctionDef) and node in self.tasks:
            return self.unwritten(node)
        return self.of_class(node) if isinstance(node, ast.ClassDef) else self.whole(node)

    def kept(self) -> dict[ast.stmt, str]:
        """The tasks, and whatever they or their examples mention."""
        body = [node for node in self.text.module.body if not toplevel.is_main_guard(node)]
        kept: dict[ast.stmt, str] = {}
        more: list[ast.stmt] = [
            one.owner or one.function for one in classes.tasks(self.text.module)
        ]
        mentioned: set[str] = set()
        while more:
            for node in more:
                kept[node] = self.piece(node)
                mentioned |= names_in(kept[node])
            more = [node for node in body if node not in kept and is_needed(node, mentioned)]
        return {node: kept[node] for node in body if node in kept}


def is_helper(member: ast.stmt) -> bool:
    if not isinstance(member, ast.FunctionDef) or classes.decorators(member) & classes.GIVEN:
        return False
    return member.name.startswith("_") and not member.name.endswith("__")


def in_usual_quotes(docstring: str) -> str:
    """Examples are added only to a docstring that is between three double quotes."""
    quotes = docstring[:3] if docstring.startswith("'''") else docstring[0]
    words = docstring[len(quotes) : -len(quotes)]
    is_plain = quotes[0] in "'\"" and '"' not in words and quotes not in words
    return f'"""{words}"""' if is_plain else docstring


def ensure_standard(module: ast.Module) -> None:
    """A package that only a demonstration uses does no harm."""
    names = {declared.name.partition(".")[0] for declared in classes.tasks(module)}
    for _ in module.body:
        reached = [node for node in module.body if scopes.bound_by(node) & names]
        names = names.union(*map(scopes.free_names, reached))
    for node in ast.walk(module):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                package = (getattr(node, "module", None) or alias.name).partition(".")[0]
                if package not in sys.stdlib_module_names and scopes.bound_by(alias) & names:
                    why = f"`{package}` is not in Python's standard library."
                    raise Refusal(f"{why} The grader loads no installed package.", node)


def names_in(code: str) -> set[str]:
    """With those in its examples and the types and constants that its texts name."""
    module = ast.parse(code)
    names: set[str] = set().union(*map(scopes.free_names, [module, *all_examples(module)]))
    for node in ast.walk(module):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            names |= {word for word in WORD.findall(node.value) if word[0].isupper()}
    return names


def is_needed(node: ast.stmt, mentioned: set[str]) -> bool:
    if isinstance(node, ast.ImportFrom) and (
        node.module == "__future__" or node.names[0].name == "*"
    ):
        return True
    if isinstance(node, ast.ClassDef) and mentioned & set(map(scopes.last_name, node.bases)):
        return True
    changed = {scopes.changed_name(inner) for inner in scopes.within(node)}
    fills_in = isinstance(node, ast.Assign) and changed & mentioned
    return bool(fills_in or scopes.bound_by(node) & mentioned)


def of(name: str, source: str, aliases: list[str], is_inferred: bool) -> str:
    text = Text(source)
    ensure_standard(text.module)
    kept = StubWriter(text).kept()
    imports = [code for node, code in kept.items() if isinstance(node, ast.Import | ast.ImportFrom)]
    rest = [code for code in kept.values() if code not in imports]
    used = names_in("\n".join(rest)) - set(WORD.findall(" ".join(imports)))
    if lacking := [one for one in FROM_COLLECTIONS if one in used]:
        imports.append(f"from collections.abc import {', '.join(lacking)}")
    has_classes = any(isinstance(node, ast.ClassDef) for node in kept)
    if is_inferred and has_classes and not any("__future__" in code for code in imports):
        imports.insert(0, "from __future__ import annotations")
    # The solution's own heading tends to say how it works.
    heading = f'"""The exercise `{name}`. README.md, beside this file, says what is checked."""'
    top = [heading, "\n".join(imports).replace(" annotations\n", " annotations\n\n"), *aliases]
    return "\n\n\n".join(["\n\n".join(filter(None, top)), *rest]) + "\n"
