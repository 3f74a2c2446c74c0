"""Guesses the engine's `RoughType`s from a function's text. A wrong guess costs only an edit."""

import ast
from typing import Any

from hanoi_harness import scopes

from .annotations import COLLECTIONS, arguments
from .classes import assignments

Rough = Any
UNKNOWN: Rough = "Unknown"
INTEGER: Rough = {"Integer": "int"}
BOOL: Rough = "Bool"
TEXT: Rough = "Text"
NOTHING: Rough = {"Tuple": []}
FUNCTION: Rough = {"Named": "function"}
ANY_LIST: Rough = {"List": UNKNOWN}
#: What each class makes, and what each of the library's functions and methods gives.
NAMED = {
    **dict.fromkeys(["int", "float", "len", "abs", "sum", "ord", "index", "count"], INTEGER),
    **dict.fromkeys(["bool", "isinstance", "any", "all", "startswith", "endswith"], BOOL),
    **dict.fromkeys(["str", "chr", "join", "lower", "upper", "strip"], TEXT),
    **dict.fromkeys(["list", "sorted", "set", "split"], ANY_LIST),
    "range": {"List": INTEGER},
    "Callable": FUNCTION,
}


def of_annotation(node: ast.expr | None) -> Rough:
    if node is None:
        return UNKNOWN
    name, parts = scopes.last_name(node), arguments(node)
    if isinstance(node, ast.Constant) and node.value is None:
        return NOTHING
    if name == "Optional" or ast.unparse(node).endswith("| None"):
        return {"Option": UNKNOWN}
    if name.lower() in COLLECTIONS and parts:
        return {"List": of_annotation(parts[0])}
    return NAMED.get(name, UNKNOWN)


def item_of(rough: Rough) -> Rough:
    if isinstance(rough, dict):
        return rough.get("List", UNKNOWN)
    return TEXT if rough == TEXT else UNKNOWN


def first_known(guesses: list[Rough]) -> Rough:
    return next((guess for guess in guesses if guess != UNKNOWN), UNKNOWN)


class Guesses:
    """Each variable is taken to have one type in all of its function."""

    def __init__(self, outer: dict[str, Rough], results: dict[str, Rough]) -> None:
        self.variables = dict(outer)
        #: What each of the file's functions returns.
        self.results = results

    def learn(self, function: ast.FunctionDef) -> None:
        for parameter in scopes.parameters(function):
            self.variables[parameter.arg] = of_annotation(parameter.annotation)
        nodes = list(ast.walk(function))[1:]
        for node in nodes:
            if isinstance(node, ast.arg):
                self.variables.setdefault(node.arg, UNKNOWN)
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                self.variables.setdefault(node.id, UNKNOWN)
        # The second pass uses what the first has found.
        for node in nodes + nodes:
            for variable, rough in self.hints(node):
                if isinstance(variable, ast.Name) and self.variables.get(variable.id) == UNKNOWN:
                    self.variables[variable.id] = rough

    def hints(self, node: ast.AST) -> list[tuple[ast.expr, Rough]]:
        """What one node suggests of the expressions in it."""
        if isinstance(node, ast.For | ast.comprehension):
            return [(node.target, item_of(self.of(node.iter))), (node.iter, ANY_LIST)]
        if isinstance(node, ast.AugAssign):
            return [(node.target, self.of(node.value))]
        if isinstance(node, ast.BinOp):
            is_arithmetic = not isinstance(node.op, ast.Add | ast.Mult | ast.BitOr)
            rough = INTEGER if is_arithmetic else self.of(node)
            return [(node.left, rough), (node.right, rough)]
        if isinstance(node, ast.Compare) and not isinstance(node.ops[0], ast.In | ast.NotIn):
            return [
                (node.left, self.of(node.comparators[0])),
                (node.comparators[0], self.of(node.left)),
            ]
        if isinstance(node, ast.Subscript):
            return [(node.value, ANY_LIST)]
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            return [(node.func.value, ANY_LIST)] if node.func.attr in ("append", "pop") else []
        if isinstance(node, ast.Call):
            taken = {"len": ANY_LIST, "range": INTEGER}.get(scopes.last_name(node), UNKNOWN)
            return [(node.func, FUNCTION), *((argument, taken) for argument in node.args)]
        return [(target, self.of(value)) for target, value in assignments(node)]

    def of(self, node: ast.expr) -> Rough:
        if isinstance(node, ast.Constant):
            return NAMED.get(type(node.value).__name__, UNKNOWN)
        if isinstance(node, ast.Name):
            return self.variables.get(node.id, UNKNOWN)
        if isinstance(node, ast.Compare | ast.BoolOp):
            return BOOL
        if isinstance(node, ast.UnaryOp):
            return BOOL if isinstance(node.op, ast.Not) else INTEGER
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Mult | ast.BitOr):
            usual = INTEGER if isinstance(node.op, ast.Mult) else UNKNOWN
            return first_known([self.of(node.left), self.of(node.right), usual])
        if isinstance(node, ast.BinOp):
            return INTEGER
        if isinstance(node, ast.IfExp):
            return first_known([self.of(node.body), self.of(node.orelse)])
        if isinstance(node, ast.List):
            return {"List": self.of(node.elts[0]) if node.elts else UNKNOWN}
        if isinstance(node, ast.Subscript):
            whole = self.of(node.value)
            return whole if isinstance(node.slice, ast.Slice) else item_of(whole)
        if isinstance(node, ast.Call) and not isinstance(node.func, ast.Call):
            name = scopes.last_name(node)
            if name in ("min", "max") and len(node.args) > 1:
                return first_known([self.of(argument) for argument in node.args])
            return self.results.get(name, NAMED.get(name, UNKNOWN))
        return {ast.ListComp: ANY_LIST, ast.JoinedStr: TEXT, ast.Lambda: FUNCTION}.get(
            type(node), UNKNOWN
        )

    def result(self, function: ast.FunctionDef) -> Rough:
        if scopes.is_generator(function) or not (function.returns or scopes.has_result(function)):
            return NOTHING
        returns = [node for node in scopes.within(function) if isinstance(node, ast.Return)]
        values = [self.of(node.value) for node in returns if node.value]
        return first_known([of_annotation(function.returns), *values])
