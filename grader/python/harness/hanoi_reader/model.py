"""Reads files into the engine's `Model`: each function, with the tree of its statements."""

import ast
from collections.abc import Iterator
from typing import Any

from hanoi_harness import scopes

from .classes import assignments
from .expressions import DEEPEST, OPERATORS, Expr, ExpressionReader, bound_name
from .guessing import NOTHING, UNKNOWN, Guesses, Rough
from .text import Text, texts

#: The type of something that is known to be a value, and no more.
SOME_VALUE: Rough = {"Named": "value"}


class BodyReader(ExpressionReader):
    def __init__(self, text: Text, guesses: Guesses, known: set[str], returns: Rough) -> None:
        super().__init__(text, guesses)
        #: The variables so far. The first assignment to any other declares it.
        self.known = known
        self.returns = returns

    def block(self, statements: list[ast.stmt]) -> dict[str, Any]:
        return {
            "inside": self.text.span(statements[0], statements[-1]),
            "statements": [self.statement(statement) for statement in statements],
            "ends_in_value": False,
        }

    def nested(self, statements: list[ast.stmt]) -> Expr:
        """An `elif` is an `if` that stands alone in an `else`."""
        if self.text.of(statements[0]).startswith("elif"):
            return self.statement(statements[0])
        self.depth += 1
        block = self.block(statements)
        self.depth -= 1
        return self.expr(block["inside"], {"Block": block})

    def statement(self, node: ast.stmt) -> Expr:
        if isinstance(node, ast.Expr):
            wanted = SOME_VALUE if self.gives_a_value(node.value) else UNKNOWN
            value = self.value(node.value, wanted=wanted)
            if value["rough"] == SOME_VALUE and self.returns not in (UNKNOWN, NOTHING):
                value["rough"] = self.returns
            return {**value, "span": self.text.span(node)}
        self.depth += 1
        kind = self.kind_of_statement(node) if self.depth < DEEPEST else self.opaque(node)
        self.depth -= 1
        return self.expr(self.text.span(node), kind)

    def gives_a_value(self, node: ast.expr) -> bool:
        if isinstance(node, ast.Call):
            return bool(self.guesses.results.get(scopes.last_name(node), NOTHING) != NOTHING)
        return not isinstance(node, ast.Yield | ast.YieldFrom)

    def kind_of_statement(self, node: ast.stmt) -> Any:
        if isinstance(node, ast.Return):
            return {"Return": node.value and self.value(node.value, wanted=self.returns)}
        if isinstance(node, ast.If):
            test, then = self.test(node.test), self.block(node.body)
            otherwise = self.nested(node.orelse) if node.orelse else None
            return {"If": {"test": test, "then": then, "otherwise": otherwise}}
        if isinstance(node, ast.While) and not node.orelse:
            return {"While": {"test": self.test(node.test), "body": self.block(node.body)}}
        if isinstance(node, ast.For) and not node.orelse:
            binds, items = self.declared(node.target), self.value(node.iter)
            return {"For": {"binds": binds, "items": items, "body": self.block(node.body)}}
        if isinstance(node, ast.Assign | ast.AnnAssign | ast.AugAssign) and node.value:
            return self.assignment(node, node.value)
        if isinstance(node, ast.Match):
            arms = [self.arm(case) for case in node.cases]
            return {"Match": {"subject": self.value(node.subject), "arms": arms}}
        if isinstance(node, ast.Break | ast.Continue):
            return {"Break": None} if isinstance(node, ast.Break) else "Continue"
        if isinstance(node, ast.FunctionDef):
            # Its body is a function of its own in the model.
            return {"Let": {"binds": [], "value": None, "otherwise": None}}
        if isinstance(node, ast.Try | ast.With):
            return {"Other": [self.nested(block) for block in blocks_of(node)]}
        return self.opaque(node)

    def declared(self, target: ast.AST) -> list[dict[str, Any]]:
        names = scopes.bound_by(target) - self.known
        self.known |= names
        return self.binds(names)

    def assignment(self, node: ast.Assign | ast.AnnAssign | ast.AugAssign, value: ast.expr) -> Any:
        target = node.targets[-1] if isinstance(node, ast.Assign) else node.target
        operator = OPERATORS.get(type(node.op)) if isinstance(node, ast.AugAssign) else None
        read = self.value(value, wanted=self.guesses.of(target))
        binds = self.declared(node)
        if binds or isinstance(node, ast.AnnAssign):
            return {"Let": {"binds": binds, "value": read, "otherwise": None}}
        sides = {"target": self.value(target, "Target"), "value": read}
        return {"Assign": {"operator": operator, "sign": self.sign_after(target), **sides}}

    def arm(self, case: ast.match_case) -> dict[str, Any]:
        constants = [one for one in ast.walk(case.pattern) if isinstance(one, ast.Constant)]
        numbers = [self.value(one) for one in constants if type(one.value) is int]
        return {
            "pattern": self.text.span(case.pattern),
            "number": numbers[0] if numbers else None,
            "binds": self.binds(scopes.bound_by(case.pattern)),
            "guard": case.guard and self.test(case.guard),
            "body": self.nested(case.body),
        }


def blocks_of(node: ast.Try | ast.With) -> list[list[ast.stmt]]:
    if isinstance(node, ast.With):
        return [node.body]
    blocks = [node.body, *(handler.body for handler in node.handlers), node.orelse, node.finalbody]
    return [block for block in blocks if block]


class FileReader:
    def __init__(self, text: Text, results: dict[str, Rough]) -> None:
        self.text, self.results = text, results

    def routines(self, scope: ast.AST, outer: dict[str, Rough]) -> Iterator[dict[str, Any]]:
        """`outer` has the variables of the functions around the scope."""
        for node in scopes.within(scope):
            if isinstance(node, ast.ClassDef):
                yield from self.routines(node, outer)
            elif isinstance(node, ast.FunctionDef):
                guesses = Guesses(outer, self.results)
                guesses.learn(node)
                self.results[node.name] = guesses.result(node)
                yield self.routine(node, guesses, list(outer), isinstance(scope, ast.ClassDef))
                own = scopes.local_names(node) & guesses.variables.keys()
                yield from self.routines(
                    node, outer | {name: guesses.variables[name] for name in sorted(own)}
                )

    def routine(
        self, node: ast.FunctionDef, guesses: Guesses, outer: list[str], is_method: bool
    ) -> dict[str, Any]:
        names = dict.fromkeys([*outer, *(parameter.arg for parameter in scopes.parameters(node))])
        changed = set(map(scopes.changed_name, ast.walk(node)))
        parameters = []
        for name in names:
            rough = guesses.variables[name]
            is_output = name in changed and isinstance(rough, dict) and "List" in rough
            parameters.append(bound_name(name, rough, "Output" if is_output else "Plain"))
        returns = self.results[node.name]
        reader = BodyReader(self.text, guesses, set(names), returns)
        return {
            "name": node.name,
            "file": self.text.file,
            "line": node.lineno,
            "is_method": is_method,
            "is_editable": True,
            "parameters": parameters,
            "returns": returns,
            "body": reader.block(scopes.after_docstring(node.body) or node.body),
        }


def of(sources: dict[str, str]) -> dict[str, Any]:
    files, results = texts(sources), dict[str, Rough]()
    # The first reading finds what each function returns, which a call before its `def` needs.
    for _ in range(2):
        routines = [
            one for text in files for one in FileReader(text, results).routines(text.module, {})
        ]
    pairs = [pair for text in files for node in text.module.body for pair in assignments(node)]
    constants = [
        bound_name(target.id, Guesses({}, results).of(value), "Constant")
        for target, value in pairs
        if isinstance(target, ast.Name) and isinstance(value, ast.Constant)
    ]
    return {"routines": routines, "constants": constants}
