"""A stub or a solution to the signatures of the functions that the student is to write."""

import ast
import builtins
import re
from typing import Any

from hanoi_harness import scopes
from hanoi_harness.instrument import is_memo
from hanoi_harness.kinds import NOTHING, RAISE, Kind, Parameter, Signature, Variant, kind

from . import classes, letters, stock
from .annotations import TypeReader, untyped
from .classes import Declared
from .examples import calls_in_examples, task_of
from .text import Refusal, Text

#: With these words, a task says what becomes of an argument.
SPEAKS_OF_CHANGE = re.compile(
    r"in.place|unchanged|(?<!may )(?<!can )\b(mutat|modif)|(not|n't|never|without) (chang|alter)",
    re.I,
)
#: A method whose task begins with one of these changes its object, whatever it returns.
CHANGES_ITSELF = re.compile(r"(add|insert|append|push|put|remove|delete|pop|take)s?\b", re.I)


class InterfaceReader:
    def __init__(self, text: Text) -> None:
        self.text = text
        self.types = TypeReader(text.module)

    def interface(self, functions: list[Signature]) -> dict[str, Any]:
        kinds = [parameter["kind"] for one in functions for parameter in one["parameters"]]
        callables = [one for one in kinds if one["name"] == "Callable"]
        choices = [{"kind": one, "choices": stock.choices(one)} for one in callables]
        return {
            "functions": functions,
            "definitions": self.types.definitions,
            "stock": choices,
            "lopsided": stock.LOPSIDED,
        }

    def signatures(self) -> list[Signature]:
        declared = {one.name: one for one in classes.tasks(self.text.module)}
        return [self.signature(one) for one in declared.values() if not self.overrides(one)]

    def overrides(self, declared: Declared) -> bool:
        """Such a method is called by way of the one that it overrides."""
        ancestors = self.types.classes.ancestors(declared.owner) if declared.owner else []
        inherited = [getattr(member, "name", "") for one in ancestors for member in one.body]
        return declared.function.name in inherited

    def signature(self, declared: Declared) -> Signature:
        function, task = declared.function, task_of(declared.function)
        if function.args.vararg or function.args.kwarg:
            why = f"`{declared.name}` takes any number of arguments. Give it a list instead."
            raise Refusal(why, function)
        if declared.owner:
            self.types.aliases["Self"] = ast.Name(declared.owner.name, ast.Load())
        if function.returns is None and scopes.has_result(function):
            raise untyped(f"the result of `{declared.name}`", function)
        returns = self.types.kind(function.returns) if function.returns else NOTHING
        parameters = [
            self.parameter(declared, parameter, returns) for parameter in self.passed(declared)
        ]
        letters.narrow(function, parameters)
        applied = []
        if returns["name"] == "Callable":
            *applied, returns = returns["parts"]
        taken = {parameter["name"] for parameter in parameters}
        names = [name for name in "xyzuvw" if name not in taken]
        for name, one in zip(names, applied):
            parameters.append({"name": name, "kind": one, "is_changed": False})
        speaks_of_printing = returns == NOTHING or "print" in task.lower()
        return {
            "name": declared.name,
            "parameters": parameters,
            "returns": self.with_exceptions(returns, task),
            "applied": len(applied),
            "prints": speaks_of_printing and self.prints(function),
            "declaration": declaration(self.text, function),
            "task": task,
        }

    def passed(self, declared: Declared) -> list[ast.arg]:
        """A parameter that has a default is left to it, unless an example passes something else."""
        function = declared.function
        passed, optional = scopes.parameters(function), scopes.defaults(function)
        if "classmethod" in classes.decorators(function):
            passed = passed[1:]
        most = 0
        for call in calls_in_examples(function):
            keywords = {keyword.arg for keyword in call.keywords}
            named = [at + 1 for at, one in enumerate(passed) if one.arg in keywords]
            most = max(most, len(call.args) + declared.takes_self, *named)
        while passed[-1:] and passed[-1].arg in optional:
            if len(passed) <= most and not is_memo(passed[-1].arg):
                break
            passed = passed[:-1]
        return passed

    def parameter(self, declared: Declared, parameter: ast.arg, returns: Kind) -> Parameter:
        name, annotation, task = parameter.arg, parameter.annotation, task_of(declared.function)
        if declared.takes_self and parameter is scopes.parameters(declared.function)[0]:
            name, annotation = "self", self.types.aliases["Self"]
        if annotation is None:
            raise untyped(f"`{name}` in `{declared.name}`", parameter)
        own = self.types.kind(annotation)
        if own["name"] in ("Sequence", "Iterable"):
            own = kind("list", *own["parts"])
        if returns == NOTHING:
            is_shown = "print" not in task.lower()
        else:
            is_shown = name == "self" and own != returns and bool(CHANGES_ITSELF.match(task))
        is_changed = is_shown or is_memo(name) or bool(SPEAKS_OF_CHANGE.search(task))
        return {"name": name, "kind": own, "is_changed": is_changed and self.can_change(own)}

    def can_change(self, own: Kind) -> bool:
        if own["name"] == "Optional":
            return self.can_change(own["parts"][0])
        variants = self.types.definitions.get(own["name"], [])
        return own["name"] in ("list", "set", "dict") or any(
            variant["field_names"] or any(part["name"] == "list" for part in variant["fields"])
            for variant in variants
        )

    def with_exceptions(self, returns: Kind, task: str) -> Kind:
        """An exception that the task asks for is one more kind of answer."""
        sentences = re.findall(r"\braises?\b.*?(?:\.\s|\.?$)", task, re.I | re.S)
        words = dict.fromkeys(re.findall(r"\b[A-Z]\w+", " ".join(sentences)))
        raised = [RAISE + word for word in words if self.is_exception(word)]
        if not raised or returns == NOTHING:
            return returns
        key = f"{returns}, or {raised}"
        variants: list[Variant] = [{"name": "", "field_names": [], "fields": [returns]}]
        variants += [{"name": name, "field_names": [], "fields": []} for name in raised]
        self.types.definitions[key] = variants
        return kind(key)

    def is_exception(self, name: str) -> bool:
        if declared := self.types.classes.named.get(name):
            family = [declared, *self.types.classes.ancestors(declared)]
            bases = [base for one in family for base in one.bases]
            return any(scopes.last_name(base).endswith(("Error", "Exception")) for base in bases)
        return name.endswith("Error") and hasattr(builtins, name)

    def prints(self, function: ast.FunctionDef) -> bool:
        """Whether it prints, itself or through another function of the file."""
        everything = [one for one in ast.walk(self.text.module) if isinstance(one, ast.FunctionDef)]
        reached = [function]
        for one in reached:
            names = classes.names_used(one)
            if names & {"print", "stdout"}:
                return True
            reached += [
                other for other in everything if other.name in names and other not in reached
            ]
        return False

    def judge(self, function: ast.FunctionDef, judged: Signature | None) -> Signature:
        """One that has the name of the function that it judges needs no annotations."""
        known = [parameter["kind"] for parameter in judged["parameters"]] if judged else []
        known += [answer_of(judged)] * 2 if judged else []
        parameters: list[Parameter] = []
        for at, parameter in enumerate(scopes.parameters(function)):
            if at < len(known):
                own = known[at]
            elif parameter.annotation:
                own = self.types.kind(parameter.annotation)
            else:
                raise Refusal(f"`{parameter.arg}` in `{function.name}` needs an annotation")
            parameters.append({"name": parameter.arg, "kind": own, "is_changed": False})
        returns = ast.unparse(function.returns) if function.returns else "bool"
        return {
            "name": function.name,
            "parameters": parameters,
            "returns": NOTHING,
            "applied": 0,
            "prints": False,
            "declaration": f"def {function.name}({ast.unparse(function.args)}) -> {returns}",
            "task": "",
        }


def answer_of(function: Signature) -> Kind:
    parts = [function["returns"]] if function["returns"] != NOTHING else []
    parts += [one["kind"] for one in function["parameters"] if one["is_changed"]]
    if not parts:
        return kind("list", kind("str"))
    return parts[0] if len(parts) == 1 else kind("tuple", *parts)


def declaration(text: Text, function: ast.FunctionDef) -> str:
    return " ".join(text.between(text.start(function), text.colon(function) + 1).split())


def of(source: str) -> dict[str, Any]:
    reader = InterfaceReader(Text(source))
    return reader.interface(reader.signatures())


def of_judges(stub: str, judge: str) -> dict[str, Any]:
    reader, module = InterfaceReader(Text(stub)), ast.parse(judge)
    judged = {one["name"].rpartition(".")[2]: one for one in reader.signatures()}
    functions = [one.function for one in classes.tasks(module) if one.owner is None]
    return reader.interface([reader.judge(one, judged.get(one.name)) for one in functions])
