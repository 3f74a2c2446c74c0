"""Reads an expression into the engine's tree, which `engine/src/source/syntax.rs` defines."""

import ast
import re
from collections.abc import Iterable
from typing import Any

from hanoi_harness import scopes

from .guessing import BOOL, FUNCTION, UNKNOWN, Guesses, Rough
from .text import Span, Text

Expr = dict[str, Any]
#: Deeper code is left unread, since the grader's reader of JSON has a limit.
DEEPEST = 22
OPERATORS: dict[type, str] = {
    **{ast.Add: "Add", ast.Sub: "Subtract", ast.Mult: "Multiply", ast.Mod: "Remainder"},
    **{ast.FloorDiv: "Divide", ast.Div: "DivideExactly", ast.And: "And", ast.Or: "Or"},
    **{ast.Eq: "Equal", ast.NotEq: "NotEqual", ast.Lt: "Less", ast.LtE: "LessOrEqual"},
    **{ast.Gt: "Greater", ast.GtE: "GreaterOrEqual", ast.BitAnd: "BitAnd", ast.BitOr: "BitOr"},
    **{ast.BitXor: "BitXor", ast.LShift: "ShiftLeft", ast.RShift: "ShiftRight"},
}
#: The names in each group are easily taken for each other.
RIVALS = [("min", "max"), ("any", "all"), ("append", "extend"), ("left", "right")]
PURPOSES = {"append": "Append", "add": "Insert", "print": "Print"}
#: What may stand between an operand and its operator, and then the operator.
SIGN = re.compile(rb"(?:[\s)\\]|#.*)*(and|or|[-+*/%<>=!&|^]+?(?=[^*/<>=]))")
Comprehension = ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp


def bound_name(name: str, rough: Rough, kind: str = "Plain") -> dict[str, Any]:
    return {"name": name, "rough": rough, "kind": kind}


def callees(node: ast.AST) -> list[dict[str, Any]]:
    """Every name in it, since a function that is only passed on may be called too."""
    named = [one for one in ast.walk(node) if isinstance(one, ast.Name | ast.Attribute)]
    return [callee(one) for one in named]


def callee(node: ast.expr) -> dict[str, Any]:
    return {"name": scopes.last_name(node), "is_method": isinstance(node, ast.Attribute)}


class ExpressionReader:
    def __init__(self, text: Text, guesses: Guesses) -> None:
        self.text, self.guesses = text, guesses
        self.depth = 0

    def expr(self, span: Span, kind: Any, rough: Rough = UNKNOWN, placement: str = "Free") -> Expr:
        return {"span": span, "rough": rough, "placement": placement, "kind": kind}

    def opaque(self, node: ast.AST) -> Any:
        return {"Opaque": {"calls": callees(node), "purpose": None, "parts": []}}

    def value(self, node: ast.expr, placement: str = "Free", wanted: Rough = UNKNOWN) -> Expr:
        self.depth += 1
        kind = self.kind(node) if self.depth < DEEPEST else self.opaque(node)
        self.depth -= 1
        rough = self.guesses.of(node)
        return self.expr(
            self.text.span(node), kind, wanted if rough == UNKNOWN else rough, placement
        )

    def test(self, node: ast.expr) -> Expr:
        return self.value(node, wanted=BOOL)

    def binds(self, names: set[str]) -> list[dict[str, Any]]:
        return [
            bound_name(name, self.guesses.variables.get(name, UNKNOWN)) for name in sorted(names)
        ]

    def sign_after(self, node: ast.expr) -> Span:
        found = SIGN.match(self.text.content, self.text.end(node))
        return self.text.span_of(*(found.span(1) if found else [self.text.end(node)] * 2))

    def word(self, node: ast.expr, more_rivals: Iterable[str] = ()) -> dict[str, Any]:
        name, end = scopes.last_name(node), self.text.end(node)
        start = self.text.start(node) if isinstance(node, ast.Name) else end - len(name.encode())
        rivals = [*next((group for group in RIVALS if name in group), ()), *more_rivals]
        others = [rival for rival in rivals if rival != name]
        return {"span": self.text.span_of(start, end), "rivals": others, "is_of_a_type": False}

    def kind(self, node: ast.expr) -> Any:
        if isinstance(node, ast.Constant):
            return literal(node.value)
        if isinstance(node, ast.Name) and node.id not in self.guesses.results:
            return {"Name": self.word(node)}
        if isinstance(node, ast.Attribute) and any(node.attr in group for group in RIVALS):
            return {"Name": self.word(node)}
        if isinstance(node, ast.Name | ast.JoinedStr):
            return self.opaque(node)
        if binary := self.binary(node):
            return binary
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not | ast.USub):
            start = self.text.start(node)
            sign = self.text.span_of(
                start, start + (len("not") if isinstance(node.op, ast.Not) else 1)
            )
            return {"Negation": {"sign": sign, "operand": self.value(node.operand, "Operand")}}
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name | ast.Attribute):
            return {"Call": self.call(node)}
        if isinstance(node, ast.List | ast.Tuple | ast.Set):
            return {"List": [self.value(item) for item in node.elts]}
        if isinstance(node, ast.IfExp):
            then = {"inside": self.text.span(node.body), "ends_in_value": True}
            then["statements"] = [self.value(node.body)]
            otherwise = self.value(node.orelse)
            return {"If": {"test": self.test(node.test), "then": then, "otherwise": otherwise}}
        if isinstance(node, ast.Lambda):
            names = {parameter.arg for parameter in scopes.parameters(node)}
            return {"Closure": {"binds": self.binds(names), "body": self.value(node.body)}}
        if isinstance(node, Comprehension):
            return {"Other": self.comprehension(node)}
        return {"Other": self.parts(node)}

    def parts(self, node: ast.expr) -> list[Expr]:
        """An index or an argument stands free, and any other part is an operand."""
        if isinstance(node, ast.Subscript):
            ends = [node.slice]
            if isinstance(node.slice, ast.Slice):
                ends = [end for end in (node.slice.lower, node.slice.upper, node.slice.step) if end]
            return [self.value(node.value, "Operand"), *map(self.value, ends)]
        children = [one for one in ast.iter_child_nodes(node) if isinstance(one, ast.expr)]
        return [self.value(child, "Operand") for child in sorted(children, key=self.text.start)]

    def binary(self, node: ast.expr) -> Any:
        operator: ast.AST
        if isinstance(node, ast.BinOp):
            left, operator, right = node.left, node.op, node.right
        elif isinstance(node, ast.Compare) and len(node.ops) == 1:
            left, operator, right = node.left, node.ops[0], node.comparators[0]
        elif isinstance(node, ast.BoolOp) and len(node.values) == 2:
            left, operator, right = node.values[0], node.op, node.values[1]
        else:
            return None
        if type(operator) not in OPERATORS:
            return None
        binary = {
            "operator": OPERATORS[type(operator)],
            "sign": self.sign_after(left),
            "left": self.value(left, "Operand", self.guesses.of(right)),
            "right": self.value(right, "Operand", self.guesses.of(left)),
        }
        return {"Binary": binary}

    def call(self, node: ast.Call) -> dict[str, Any]:
        name, variables = scopes.last_name(node), self.guesses.variables
        functions = [one for one in variables if variables[one] == FUNCTION]
        rivals = functions if name in functions and name not in self.guesses.results else []
        receiver = node.func.value if isinstance(node.func, ast.Attribute) else None
        given = sorted(
            [*node.args, *(keyword.value for keyword in node.keywords)], key=self.text.start
        )
        return {
            "callee": callee(node.func),
            # `return (x)` is sound Python, so a `print` can be changed as any other name can.
            "word": self.word(node.func, ["return "] if name == "print" else rivals),
            "purpose": PURPOSES.get(name),
            "receiver": receiver and self.value(receiver, "Operand"),
            "arguments": [self.value(argument) for argument in given],
        }

    def comprehension(self, node: Comprehension) -> list[Expr]:
        """Each part is read as a closure over the variables of the loops."""
        names: set[str] = set().union(*(scopes.bound_by(loop.target) for loop in node.generators))
        parts = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        parts += [part for loop in node.generators for part in [loop.iter, *loop.ifs]]
        self.depth += 1
        bodies = [self.value(part) for part in parts]
        self.depth -= 1
        binds = self.binds(names)
        return [
            self.expr(body["span"], {"Closure": {"binds": binds, "body": body}}) for body in bodies
        ]


def literal(value: object) -> Any:
    if isinstance(value, bool):
        return {"Bool": value}
    if isinstance(value, int) and value < 1 << 62:
        return {"Number": {"value": value, "suffix": ""}}
    return "OtherLiteral"
