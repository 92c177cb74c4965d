"""Finds where a program uses the constructs and names that an exercise requires or forbids."""

from __future__ import annotations

import ast

from harness import moments, sources
from harness.tools.batch.definitions import DEFINITIONS, called_in, without_trials

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import TypedDict

    class Request(TypedDict):
        words: list[str]
        calls: list[str]


FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
CONSTRUCTS: dict[str, tuple[type, ...]] = {
    "for": (ast.For,) + COMPREHENSIONS,
    "while": (ast.While,),
    "loop": (ast.For, ast.While) + COMPREHENSIONS,
    "def": FUNCTIONS,
    "class": (ast.ClassDef,),
    "try": (ast.Try,),
}


class File:
    def __init__(self, tree: ast.AST) -> None:
        self.nodes = nodes = list(ast.walk(tree))
        classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
        methods = [node for kind in classes for node in kind.body if isinstance(node, FUNCTIONS)]
        self.methods = {node.name for node in methods}
        self.definitions = [node for node in nodes if isinstance(node, DEFINITIONS)]
        self.functions = {node.name for node in self.definitions if node not in methods}
        for node in nodes:
            if isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
                self.functions.update(getattr(target, "id", "") for target in node.targets)
        stored = [node for node in nodes if isinstance(getattr(node, "ctx", None), ast.Store)]
        self.variables = {getattr(node, "id", None) or getattr(node, "attr", "") for node in stored}
        self.variables.update(node.arg for node in nodes if isinstance(node, ast.arg))
        self.called = {id(node.func) for node in nodes if isinstance(node, ast.Call)}

    def uses(self, word: str) -> list[ast.AST]:
        if word == "recursion":
            return list(self.recursive_calls())
        if word in CONSTRUCTS:
            return [node for node in self.nodes if isinstance(node, CONSTRUCTS[word])]
        return [node for node in self.nodes if word in self.foreign_names(node)]

    def foreign_names(self, node: ast.AST) -> list[str]:
        """Those of Python's or a library's that the node means. `max = max(a)` calls Python's."""
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            module = getattr(node, "module", None)
            names = ["%s.%s" % (module, one.name) if module else one.name for one in node.names]
            return names + [part for name in names for part in name.split(".")]
        if not isinstance(node, (ast.Name, ast.Attribute)) or not isinstance(node.ctx, ast.Load):
            return []
        name = node.id if isinstance(node, ast.Name) else node.attr
        if name in self.variables and id(node) not in self.called:
            return []
        if isinstance(node, ast.Name):
            return [] if name in self.functions else [name]
        whole = "%s.%s" % (getattr(node.value, "id", ""), name)
        return [] if name in self.methods else [name, whole]

    def own_callee(self, node: ast.AST) -> str | None:
        func = getattr(node, "func", None)
        if isinstance(func, ast.Name):
            return func.id if func.id in self.functions else None
        if not isinstance(func, ast.Attribute) or func.attr not in self.methods:
            return None
        # `self.items.append(x)` inside a method called `append` is most likely a list's.
        is_builtin = any(hasattr(kind, func.attr) for kind in (list, str, dict, set))
        return None if is_builtin and getattr(func.value, "id", "") != "self" else func.attr

    def recursive_calls(self) -> Iterator[ast.AST]:
        functions = [node for node in self.definitions if isinstance(node, FUNCTIONS)]
        reach = {one.name: set(map(self.own_callee, ast.walk(one))) for one in functions}
        for _ in functions:
            for callees in reach.values():
                callees.update(*[reach.get(name or "", ()) for name in callees])
        for function in functions:
            for node in ast.walk(function):
                if function.name in reach.get(self.own_callee(node) or "", ()):
                    yield node


def main(request: Request) -> object:
    """For each word: the first `place` that uses it, and whether the program `defines` it."""
    called = called_in(request["calls"])
    files: dict[str, File] = {}
    for at, name in enumerate(dict.fromkeys(moments.own_files.values())):
        is_imported = any(file.uses(sources.module_name(name)) for file in files.values())
        if at == 0 or (name.endswith(".py") and is_imported):
            tree = ast.parse(sources.read(name))
            files[name] = File(ast.Module(without_trials(tree, called), []) if called else tree)
    own = {node.name for file in files.values() for node in file.definitions}
    own.update(*[file.functions for file in files.values()])
    found = []
    for word in request["words"]:
        places = [
            {"file": name, "line": line}
            for name, file in files.items()
            for line in sorted(getattr(node, "lineno", 0) for node in file.uses(word))
        ]
        found.append({"place": places[0] if places else None, "defines": word in own})
    return found
