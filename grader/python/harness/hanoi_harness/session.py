"""One piece of work in the harness: what is known once it compiles, and each request's answer."""

import ast
import json
import time
from collections.abc import Callable
from typing import Any

from . import calling, entries, record, surroundings, toplevel, wire
from .entries import Entry, Setup
from .events import Trace
from .kinds import NOTHING
from .program import MOST_STEPS, Modules, Program
from .record import DEEPEST
from .surroundings import OUTPUT
from .values import Maker

#: Seconds of CPU time for loading the files, which does not come out of a call's.
LOADING = 5.0
#: What a call that is cut out gives, for each type that has a blank value.
BLANKS = {"int": int, "float": float, "bool": bool, "str": str, "list": list, "set": set}


def parsed(file: str, text: str) -> ast.Module:
    module = ast.parse(text, file)
    # The compiler finds errors that the parser does not, such as a `return` outside a function.
    compile(module, file, "exec", dont_inherit=True)
    return module


class Session:
    def __init__(self, setup: Setup) -> None:
        """It raises `SyntaxError`, and runs nothing of the work."""
        self.setup = setup
        self.program = Program()
        self.functions = self.program.functions
        modules = {file: parsed(file, text) for file, text in setup["sources"].items()}
        needed = {file: self.needed(file, module) for file, module in modules.items()}
        self.remembers = any(map(toplevel.remembers, needed.values()))
        self.faults = [
            entries.fault(entry, needed[self.file_of(entry)]) for entry in setup["entries"]
        ]
        for file, module in modules.items():
            self.program.add(file, module, needed[file])
        #: The program with each edit that has been asked for, under the edit's number. 0 is none.
        self.programs = {0: self.program}
        self.blanks: dict[int, Any] = {}
        for entry in setup["entries"]:
            self.note_signature(entry)
        self.modules: Modules | None = None
        self.maker = Maker({}, {})
        self.edit = 0
        self.began = 0.0

    def needed(self, file: str, module: ast.Module) -> list[ast.stmt]:
        if file in (self.setup["root"], self.setup["judge"]):
            return toplevel.needed(module, entries.wanted_names(self.setup))
        names = {node.id for node in ast.walk(module) if isinstance(node, ast.Name)}
        return toplevel.needed(module, names)

    def file_of(self, entry: Entry) -> str:
        return self.setup["judge" if entry["role"] == "judge" else "root"]

    def note_signature(self, entry: Entry) -> None:
        """Adds to each function what the stub says of it and its own text cannot."""
        signature = entry["signature"]
        for number, function in enumerate(self.functions):
            if function["name"] == signature["name"].rpartition(".")[2]:
                own = signature["parameters"][: len(function["parameters"])]
                function["changed"] = [at for at, one in enumerate(own) if one["is_changed"]]
                function["returns"] |= signature["returns"] != NOTHING
                if not signature["applied"] and signature["returns"]["name"] in BLANKS:
                    self.blanks[number] = BLANKS[signature["returns"]["name"]]

    def description(self) -> dict[str, Any]:
        has_async = any("async def" in text for text in self.setup["sources"].values())
        return {
            "map": {
                "functions": self.functions,
                "marks": self.program.marks,
                "has_blind_spot": has_async,
                "has_globals": self.remembers,
            },
            "faults": self.faults,
        }

    def must_load(self, request: wire.Request) -> bool:
        return self.modules is None or request.afresh or request.edit != self.edit

    def load(self, edit: int, entry: Entry) -> None:
        self.modules, self.edit = None, edit
        if edit not in self.programs:
            changes = self.setup["edits"][str(edit)]
            source = self.setup["sources"][changes["file"]]
            self.programs[edit] = self.program.edited(source, changes)
        self.prepare()
        modules = Modules(self.programs[edit].files, self.blanks)
        root = modules.load(self.setup["root"])
        module = modules.load(self.file_of(entry), given=vars(root))
        self.modules, self.maker = modules, Maker(self.setup["definitions"], vars(module))

    def prepare(self) -> None:
        """Comes before code that is no part of a call, such as that which makes its arguments."""
        program = self.programs[self.edit]
        closures = [function["is_closure"] for function in program.functions]
        record.prepare(closures, len(program.marks), self.setup["largest"]["number"])
        record.allow(MOST_STEPS)
        surroundings.reset_streams()

    def answer(self, request: wire.Request, start_clock: Callable[[], None]) -> bytes:
        """The clock is started once the files are loaded."""
        entry = self.setup["entries"][request.function]
        counted = record.trace = None
        try:
            if self.must_load(request):
                self.load(request.edit, entry)
            start_clock()
            self.began = time.process_time()
            self.prepare()
            call = calling.Call(self.setup, entry, self.maker, request.arguments)
            record.begin(request, min(request.most_depth, DEEPEST))
            if request.traced:
                record.trace = Trace(self.programs[self.edit].functions)
            OUTPUT.begin(entry["signature"]["prints"])
            surroundings.seed_random()
            value = call.make()
            if record.stopped:
                raise record.Stop
            # Reading the answer may run a property of the student's, which is no part of the call.
            counted, record.trace = self.counted(), None
            record.allow(MOST_STEPS)
            end = call.end(value)
        except BaseException as error:
            counted = counted or self.counted()
            failures = self.modules.failures if self.modules else {}
            end = record.stopped or calling.raised(error, self.setup, failures)
            if self.remembers:
                self.modules = None
            calling.release(error)
        return end + counted

    def counted(self) -> bytes:
        """The bytes of an `Answer` that come after its `End`."""
        trace = record.trace
        passed = [mark for mark, hits in enumerate(record.hits) if hits] if trace else []
        return b"".join(
            [
                wire.items([]),  # No Python exercise has a tower, so there are no moves.
                wire.text("".join(OUTPUT.pieces)),
                wire.number(record.last_mark),
                wire.number(int((time.process_time() - self.began) * 1e6)),
                wire.items(trace.events() if trace else []),
                record.totals(),
                wire.items([wire.number(mark) for mark in passed]),
            ]
        )


def open_session(setup: str) -> tuple[Session | None, str]:
    """A session, unless the work has a syntax error, and the reply to the first message."""
    try:
        session = Session(json.loads(setup))
    except SyntaxError as found:
        error = found
    except (ValueError, RecursionError, MemoryError):
        error = SyntaxError("the file is not text, or is nested too deeply to read")
    else:
        return session, json.dumps({"Ok": session.description()})
    place = {"file": error.filename, "line": error.lineno, "column": error.offset}
    return None, json.dumps({"Err": {"class": type(error).__name__, "message": error.msg, **place}})
