"""Tells what a file defines from the student's own trials of it."""

from __future__ import annotations

import ast
import re

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def names_in(node: ast.AST, use: type = ast.expr_context) -> set[str]:
    names = (one for one in ast.walk(node) if isinstance(one, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, use)}


def free_names(node: ast.AST) -> set[str]:
    parameters = {one.arg for one in ast.walk(node) if isinstance(one, ast.arg)}
    declared = {name for one in ast.walk(node) if isinstance(one, ast.Global) for name in one.names}
    return (names_in(node, ast.Load) - parameters - names_in(node, ast.Store)) | declared


def called_in(calls: list[str]) -> set[str]:
    """The words of the teacher's calls, apart from the calls' own variables."""
    text = "\n".join(calls)
    return set(re.findall(r"\w+", text)) - set(re.findall(r"(?m)^(\w+) *=[^=]", text))


def without_trials(tree: ast.Module, called: set[str]) -> list[ast.stmt]:
    """A trial could take long, or leave state behind for the teacher's calls."""
    definitions = [node for node in tree.body if isinstance(node, DEFINITIONS)]
    used = {node.name: free_names(node) for node in definitions}
    tested = (called & set(used)) | {"input"}
    for _ in used:
        tested |= {name for name, names in used.items() if names & tested}
    needed = called.union(*used.values())

    def is_trial(node: ast.stmt) -> bool:
        if isinstance(node, DEFINITIONS):
            return False
        names = names_in(node)
        if "__name__" in names and isinstance(node, ast.If):
            return True
        defines = any(isinstance(inner, DEFINITIONS) for inner in ast.walk(node))
        return bool(names & tested) and not defines and not names_in(node, ast.Store) & needed

    return [node for node in tree.body if not is_trial(node)]
