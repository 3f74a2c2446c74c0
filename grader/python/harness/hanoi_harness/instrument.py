"""Adds a guard to each function, and a mark before each statement. No line moves."""

import ast
from collections.abc import Callable
from typing import Any, TypedDict

from . import arithmetic, record, scopes
from .events import Function, Place

#: What the added code calls. It finds each among the built-in names, as `_hanoi_NAME_`.
HOOKS: list[Callable[..., Any]] = [
    *(record.mark, record.lap, record.enter, record.returning, record.leave),
    *(record.call_lambda, record.generate),
    *(arithmetic.multiply, arithmetic.multiply_in_place, arithmetic.power, arithmetic.shift),
]
CHECKED = {ast.Mult: "multiply", ast.Pow: "power", ast.LShift: "shift"}
CONSTRUCTORS = {"__init__", "__post_init__", "__new__"}
MEMO_WORDS = ("memo", "cache", "table")


class Mark(TypedDict):
    """The engine's `StatementMark`."""

    place: Place
    lap_of: int | None


def hook_name(name: str) -> str:
    return f"_hanoi_{name}_"


def hook(name: str, *arguments: ast.expr | int) -> ast.Call:
    given = [ast.Constant(one) if isinstance(one, int) else one for one in arguments]
    return ast.Call(ast.Name(hook_name(name), ast.Load()), given, [])


class SizeChecker(ast.NodeTransformer):
    """Puts a check on each operation that can make a huge number."""

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        name = CHECKED.get(type(node.op))
        is_scaling = name == "multiply" and ast.Constant in (type(node.left), type(node.right))
        if name is None or is_scaling:
            return node
        return ast.copy_location(hook(name, node.left, node.right), node)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        name = CHECKED.get(type(node.op))
        if name is None or not isinstance(node.target, ast.Name):
            return node
        name = "multiply_in_place" if name == "multiply" else name
        value = hook(name, ast.Name(node.target.id, ast.Load()), node.value)
        return ast.copy_location(ast.Assign([node.target], value), node)


class Instrumenter(SizeChecker):
    """It adds to the lists of functions and of marks, which number them."""

    def __init__(self, file: str, functions: list[Function], marks: list[Mark]) -> None:
        self.file, self.functions, self.marks = file, functions, marks
        #: The named function that is being walked, and whether its returns are recorded.
        self.owner: int | None = None
        self.is_guarded = False

    def instrumented(self, statement: ast.stmt) -> ast.Module:
        return ast.fix_missing_locations(ast.Module(self.block([statement]), []))

    def new_mark(self, node: ast.stmt | ast.expr, lap_of: int | None = None) -> int:
        self.marks.append({"place": {"file": self.file, "line": node.lineno}, "lap_of": lap_of})
        return len(self.marks)

    def mark(self, node: ast.stmt, lap_of: int | None = None) -> ast.stmt:
        return ast.copy_location(ast.Expr(hook("mark", self.new_mark(node, lap_of))), node)

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        marked = []
        for statement in statements:
            # Nothing may come before an import from `__future__`.
            if not isinstance(statement, ast.ImportFrom):
                marked.append(self.mark(statement))
            marked.append(self.visit(statement))
        return marked

    def generic_visit(self, node: ast.AST) -> ast.AST:
        laps = []
        if isinstance(node, ast.While | ast.For):
            laps.append(self.mark(node, lap_of=len(self.marks)))
        for name, value in ast.iter_fields(node):
            if name in ("annotation", "returns", "pattern"):
                continue
            if isinstance(value, ast.AST):
                setattr(node, name, self.visit(value))
            elif isinstance(value, list) and value and isinstance(value[0], ast.stmt):
                setattr(node, name, (laps if name == "body" else []) + self.block(value))
            elif isinstance(value, list):
                value[:] = [self.visit(one) if isinstance(one, ast.AST) else one for one in value]
        return node

    def declare(self, node: scopes.Definition | ast.Lambda, name: str | None) -> list[ast.expr]:
        """Numbers a function. It gives that number and the parameters, for the function's guard."""
        names = [parameter.arg for parameter in scopes.parameters(node)]
        self.functions.append(
            {
                "name": name or "lambda",
                "place": {"file": self.file, "line": node.lineno},
                "is_closure": name is None or name in CONSTRUCTORS,
                "owner": self.owner if name is None else None,
                "parameters": names,
                "returns": scopes.has_result(node),
                "carries": True,
                "changed": [],
                "memos": [at for at, name in enumerate(names) if is_memo(name)],
            }
        )
        number = ast.Constant(len(self.functions) - 1)
        return [number, *(ast.Name(name, ast.Load()) for name in names)]

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        is_generator, outer = scopes.is_generator(node), (self.owner, self.is_guarded)
        self.generic_visit(node.args)
        number, *arguments = self.declare(node, node.name)
        self.owner, self.is_guarded = len(self.functions) - 1, not is_generator
        statements = scopes.after_docstring(node.body)
        docstring = node.body[: len(node.body) - len(statements)]
        body = [self.mark(node), *self.block(statements)]
        self.owner, self.is_guarded = outer
        if is_generator:
            names = [parameter.arg for parameter in scopes.parameters(node)]
            inner = ast.parse(f"def {hook_name('body')}({', '.join(names)}): pass").body[0]
            assert isinstance(inner, ast.FunctionDef)
            inner.body = body
            started = hook("generate", number, hook("body", *arguments), *arguments)
            node.body = [*docstring, inner, ast.Return(ast.YieldFrom(started))]
        else:
            cut = ast.If(hook("enter", number, *arguments), [ast.Return(hook("blank", number))], [])
            body.append(ast.Expr(hook("returning", ast.Constant(None))))
            node.body = [*docstring, cut, ast.Try(body, [], [], [ast.Expr(hook("leave"))])]
        return node

    def visit_Name(self, node: ast.Name | ast.Constant) -> ast.AST:
        """Most nodes are leaves, and this is much quicker than the general way."""
        return node

    visit_Constant = visit_Name

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AST:
        was_guarded, self.is_guarded = self.is_guarded, False
        self.generic_visit(node)
        self.is_guarded = was_guarded
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        if self.is_guarded:
            node.value = hook("returning", node.value or ast.Constant(None))
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        target = node.targets[0]
        if isinstance(node.value, ast.Lambda) and isinstance(target, ast.Name):
            self.visit_Lambda(node.value, target.id)
            return node
        return self.generic_visit(node)

    def visit_Lambda(self, node: ast.Lambda, name: str | None = None) -> ast.AST:
        makes_a_call = any(isinstance(inner, ast.Call) for inner in ast.walk(node.body))
        self.generic_visit(node)
        if makes_a_call or name:
            number, *arguments = self.declare(node, name)
            body = ast.Lambda(ast.arguments([], [], None, [], [], None, []), node.body)
            node.body = hook("call_lambda", number, self.new_mark(node), body, *arguments)
        else:
            node.body = ast.BoolOp(ast.And(), [hook("lap"), node.body])
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.ifs.insert(0, hook("lap"))
        return node


def is_memo(name: str) -> bool:
    return any(word in name.lower() for word in MEMO_WORDS)
