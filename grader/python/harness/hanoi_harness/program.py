"""A piece of work's files, compiled with their guards and marks, and then run as modules."""

import __future__

import ast
import builtins
import sys
from types import CodeType, ModuleType, NoneType
from typing import Any, NamedTuple

from . import instrument, record, scopes, surroundings
from .entries import Edit
from .events import Function

#: The modules' names begin with this, so that a file named `random.py` takes no library's place.
PREFIX = "student_"
#: The steps that one statement at the top level may take.
MOST_STEPS = 300_000


class Statement(NamedTuple):
    """One at the top level."""

    #: Which of the file's statements it is.
    number: int
    lines: range
    code: CodeType
    binds: set[str]
    is_declaration: bool


class Program:
    def __init__(self) -> None:
        self.files: dict[str, list[Statement]] = {}
        #: What the numbers in its guards and marks stand for.
        self.functions: list[Function] = []
        self.marks: list[instrument.Mark] = []

    def add(self, file: str, module: ast.Module, needed: list[ast.stmt]) -> None:
        numbered = [(at, node) for at, node in enumerate(module.body) if node in needed]
        self.files[file] = [self.statement(file, number, node) for number, node in numbered]

    def statement(self, file: str, number: int, node: ast.stmt) -> Statement:
        lines, binds = range(node.lineno, (node.end_lineno or 0) + 1), scopes.bound_by(node)
        module = instrument.Instrumenter(file, self.functions, self.marks).instrumented(node)
        is_declaration = isinstance(node, scopes.SCOPES)
        return Statement(number, lines, compiled(file, module), binds, is_declaration)

    def edited(self, source: str, edit: Edit) -> "Program":
        """Only the statements that the edit changes are compiled again. It raises `SyntaxError`."""
        file, content = edit["file"], bytearray(source.encode())
        changed = {content.count(b"\n", 0, change["start"]) + 1 for change in edit["changes"]}
        for change in edit["changes"]:
            content[change["start"] : change["end"]] = change["text"].encode()
        nodes, new = ast.parse(content.decode(), file).body, Program()
        new.functions, new.marks = self.functions.copy(), self.marks.copy()
        statements = [
            old
            if changed.isdisjoint(old.lines)
            else new.statement(file, old.number, nodes[old.number])
            for old in self.files[file]
        ]
        new.files = {**self.files, file: statements}
        return new


def compiled(file: str, module: ast.Module) -> CodeType:
    # Annotations are not worked out, so a class may name itself in one, in any version of Python.
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(module, file, "exec", flags, dont_inherit=True)
    return code


class Modules:
    """One run of the files. Each is run when it is first imported."""

    def __init__(self, files: dict[str, list[Statement]], blanks: dict[int, Any]) -> None:
        self.files = files
        self.loaded: dict[str, ModuleType] = {}
        #: For each name that the top level failed to bind, what went wrong.
        self.failures: dict[str, BaseException] = {}
        self.built_in = surroundings.built_in_names()
        self.built_in["__import__"] = self.import_module
        self.built_in[instrument.hook_name("blank")] = lambda at: blanks.get(at, NoneType)()
        self.built_in.update({instrument.hook_name(one.__name__): one for one in instrument.HOOKS})

    def load(self, file: str, given: dict[str, Any] | None = None) -> ModuleType:
        """A statement that fails is passed over, since the functions may do without it."""
        if file in self.loaded:
            return self.loaded[file]
        module = self.loaded[file] = ModuleType(PREFIX + file.removesuffix(".py"))
        sys.modules[module.__name__] = module
        names = vars(module)
        names.update(given or {}, __name__=module.__name__, __file__=file)
        names["__builtins__"] = self.built_in
        declared = {}
        for statement in self.files[file]:
            # A file that is imported inside a call has that call's limits.
            if not record.frames:
                record.allow(MOST_STEPS)
            try:
                exec(statement.code, names)
            except BaseException as error:
                self.failures.update(dict.fromkeys(statement.binds, error))
            if statement.is_declaration:
                declared.update({name: names[name] for name in statement.binds & names.keys()})
        # A demonstration such as `total = total([1, 2])` leaves a result in its function's place.
        names.update({name: declared[name] for name in declared if not callable(names.get(name))})
        return module

    def file_of(self, name: str) -> str | None:
        paths = [name.replace(".", "/") + ending for ending in (".py", "/__init__.py")]
        return next((path for path in paths if path in self.files), None)

    def own_module(self, name: str) -> ModuleType:
        """A folder with no `__init__.py` is a module too."""
        file, (parent, _, last) = self.file_of(name), name.rpartition(".")
        holder = self.own_module(parent) if parent else None
        module = self.load(file) if file else self.loaded.setdefault(name, ModuleType(name))
        if holder:
            setattr(holder, last, module)
        return module

    def import_module(
        self, name: str, scope: Any = None, _: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        """Stands for `__import__`, so that the files beside the work are seen by it alone."""
        if level:
            name = ".".join([*scope["__file__"].split("/")[:-level], name]).strip(".")
        inner = [f"{name}.{one}".strip(".") for one in fromlist or ()]
        if not any(map(self.file_of, [name, *inner])):
            return builtins.__import__(name, scope, None, fromlist, level)
        for one in filter(self.file_of, [name, *inner]):
            self.own_module(one)
        return self.own_module(name if fromlist else name.partition(".")[0])
