"""What a piece of a tree defines, uses and changes. The reader asks this too."""

import ast
from collections.abc import Iterator

Definition = ast.FunctionDef | ast.AsyncFunctionDef
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)
#: The methods that change a list, a set or a dictionary, and return nothing.
CHANGERS = {
    *("append", "extend", "insert", "remove", "sort", "reverse", "clear"),
    *("add", "discard", "update", "appendleft"),
}
#: Those that change one, and return an item.
TAKERS = {"pop", "popleft", "popitem", "setdefault"}


def within(node: ast.AST) -> Iterator[ast.AST]:
    """Everything inside a node, without entering the functions and classes that it defines."""
    waiting = list(ast.iter_child_nodes(node))[::-1]
    while waiting:
        inner = waiting.pop()
        yield inner
        if not isinstance(inner, SCOPES):
            waiting += list(ast.iter_child_nodes(inner))[::-1]


def parameters(function: Definition | ast.Lambda) -> list[ast.arg]:
    declared = function.args
    found = [*declared.posonlyargs, *declared.args, declared.vararg]
    found += [*declared.kwonlyargs, declared.kwarg]
    return [parameter for parameter in found if parameter]


def defaults(function: Definition | ast.Lambda) -> dict[str, ast.expr]:
    declared = function.args
    in_order = zip(reversed(declared.posonlyargs + declared.args), reversed(declared.defaults))
    pairs = [*in_order, *zip(declared.kwonlyargs, declared.kw_defaults)]
    return {parameter.arg: value for parameter, value in pairs if value}


def bound_by(node: ast.AST) -> set[str]:
    """The names that a node binds in the scope that it stands in."""
    names = set()
    for inner in [node] if isinstance(node, SCOPES) else [node, *within(node)]:
        if isinstance(inner, ast.Name) and not isinstance(inner.ctx, ast.Load):
            names.add(inner.id)
        elif isinstance(inner, ast.alias):
            names.add(inner.asname or inner.name.partition(".")[0])
        elif isinstance(name := getattr(inner, "name", None), str):
            names.add(name)
    return names


def local_names(function: Definition | ast.Lambda) -> set[str]:
    names = {parameter.arg for parameter in parameters(function)}
    for child in ast.iter_child_nodes(function):
        names |= bound_by(child)
    for inner in within(function):
        if isinstance(inner, ast.Global | ast.Nonlocal):
            names -= set(inner.names)
    return names


def free_names(node: ast.AST) -> set[str]:
    """The names that a node uses, apart from the local ones of its functions."""
    if isinstance(node, ast.Name):
        return {node.id}
    names: set[str] = set().union(*map(free_names, ast.iter_child_nodes(node)))
    if isinstance(node, Definition | ast.Lambda):
        # A default is worked out where the function is defined.
        return names - local_names(node) | free_names(node.args)
    return names


def root_name(node: ast.AST) -> str | None:
    """The variable that an expression such as `grid[0].cells` reaches into."""
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else None


def changed_name(node: ast.AST) -> str | None:
    """The variable whose value this very node changes in place."""
    if isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load):
        return root_name(node)
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        return root_name(node.func) if node.func.attr in CHANGERS | TAKERS else None
    return None


def is_constant(node: ast.expr) -> bool:
    """Whether nothing can change the value that an expression gives."""
    if isinstance(node, ast.Tuple | ast.UnaryOp | ast.BinOp):
        parts = ast.iter_child_nodes(node)
        return all(is_constant(part) for part in parts if isinstance(part, ast.expr))
    return isinstance(node, ast.Constant | ast.Lambda)


def is_generator(function: Definition) -> bool:
    return any(isinstance(inner, ast.Yield | ast.YieldFrom) for inner in within(function))


def returns_a_value(function: Definition) -> bool:
    return any(isinstance(inner, ast.Return) and inner.value for inner in within(function))


def has_result(function: Definition | ast.Lambda) -> bool:
    return isinstance(function, ast.Lambda) or returns_a_value(function) or is_generator(function)


def after_docstring(body: list[ast.stmt]) -> list[ast.stmt]:
    first = body[0] if body else None
    is_text = isinstance(first, ast.Expr) and isinstance(first.value, ast.Constant)
    return body[1:] if is_text else body


def last_name(node: ast.AST) -> str:
    """`cache` for `functools.cache`, `cache()` or `cache[int]`. It is empty for anything else."""
    while isinstance(node, ast.Call | ast.Subscript):
        node = node.func if isinstance(node, ast.Call) else node.value
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""
