"""Text to the bytes of values. Nothing is run, since a trace's text is a student's."""

import ast
import operator
from collections.abc import Callable
from typing import Any

from hanoi_harness import scopes
from hanoi_harness.kinds import Definitions, Kind, Signature
from hanoi_harness.shown import Verbatim
from hanoi_harness.values import Misfit, Packer

from .text import Refusal

OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Pow: operator.pow,
    ast.USub: operator.neg,
}
MAKERS: dict[str, Callable[..., Any]] = {
    maker.__name__: maker for maker in (list, tuple, set, frozenset, dict, range, float)
}
#: What a field that a call leaves out is taken to hold.
EMPTY: dict[str, Any] = {"Optional": None, "list": [], "tuple...": ()}


class LiteralReader:
    def __init__(self, definitions: Definitions) -> None:
        self.definitions = definitions
        variants = [variant for variants in definitions.values() for variant in variants]
        self.classes = {variant["name"]: variant for variant in variants if variant["field_names"]}

    def packed(self, kind: Kind, node: ast.expr) -> str:
        packer = Packer(self.definitions)
        try:
            packer.put(kind, self.value(node))
        except (Misfit, TypeError, ValueError):
            raise Refusal(f"`{ast.unparse(node)}` is not of the type that is needed here") from None
        return packer.out.hex()

    def value(self, node: ast.expr) -> Any:
        if isinstance(node, ast.Constant):
            return node.value
        if isinstance(node, ast.List | ast.Tuple | ast.Set):
            return MAKERS[type(node).__name__.lower()](map(self.value, node.elts))
        if isinstance(node, ast.Dict):
            pairs = zip(node.keys, node.values)
            return {self.value(key): self.value(item) for key, item in pairs if key}
        if isinstance(node, ast.UnaryOp | ast.BinOp) and type(node.op) in OPERATORS:
            operands = [node.operand] if isinstance(node, ast.UnaryOp) else [node.left, node.right]
            return OPERATORS[type(node.op)](*map(self.value, operands))
        name = scopes.last_name(node)
        if isinstance(node, ast.Call) and name in self.classes:
            return self.stand_in(name, node)
        if isinstance(node, ast.Call) and name in MAKERS:
            return MAKERS[name](*map(self.value, node.args))
        return Verbatim(ast.unparse(node))

    def stand_in(self, name: str, call: ast.Call) -> Any:
        """An object with the fields that this call of a class would give it."""
        names, kinds = self.classes[name]["field_names"], self.classes[name]["fields"]
        fields = {one: EMPTY[own["name"]] for one, own in zip(names, kinds) if own["name"] in EMPTY}
        fields.update(
            {one: self.value(node) for one, node in matched(call, call.args, names).items()}
        )
        return type(name, (), fields)()


def matched(call: ast.Call, in_order: list[ast.expr], names: list[str]) -> dict[str, ast.expr]:
    if len(in_order) > len(names):
        raise Refusal(
            f"`{ast.unparse(call)}` has too many arguments: it takes ({', '.join(names)})"
        )
    return {**dict(zip(names, in_order)), **{one.arg or "": one.value for one in call.keywords}}


def expression(code: str) -> ast.expr:
    try:
        return ast.parse(code.strip(), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise Refusal(
            f"`{code[:80]}` is not a Python expression. Write it as you would in code, and on a "
            'command line in quotes, such as "fib(5)".'
        ) from None


def values(definitions: Definitions, kinds: list[Kind], texts: list[str]) -> list[str]:
    reader = LiteralReader(definitions)
    return [reader.packed(kind, expression(text)) for kind, text in zip(kinds, texts)]


def last_called(code: str) -> str | None:
    node = expression(code)
    is_named_call = isinstance(node, ast.Call) and not isinstance(node.func, ast.Call)
    return scopes.last_name(node) if is_named_call else None


def call(definitions: Definitions, functions: list[Signature], code: str) -> dict[str, Any]:
    """A call such as `gcd(12, 18)`, `Tree(1).height()` or `repeated(abs, 2)(5)`."""
    node = expression(code)
    applied: list[ast.expr] = []
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Call):
        node, applied = node.func, node.args
    named = [one for one in functions if one["name"].rpartition(".")[2] == scopes.last_name(node)]
    if not isinstance(node, ast.Call) or not named:
        listed = ", ".join(one["name"] for one in functions)
        raise Refusal(f"this is no call of a public function. There are {listed}.")
    receiver = node.func.value if isinstance(node.func, ast.Attribute) else None
    of_class = [
        one for one in named if receiver and one["name"].startswith(scopes.last_name(receiver))
    ]
    function = (of_class or named)[0]
    before = [receiver] if receiver and not isinstance(receiver, ast.Name) else []
    names = [parameter["name"] for parameter in function["parameters"]]
    given = matched(node, [*before, *node.args], names)
    given.update(zip(names[len(names) - function["applied"] :], applied))
    if set(given) != set(names):
        raise Refusal(f"`{function['name']}` needs a value for each of ({', '.join(names)})")
    reader = LiteralReader(definitions)
    packed = [reader.packed(one["kind"], given[one["name"]]) for one in function["parameters"]]
    return {"function": function["name"], "arguments": packed}
