"""Finds a `while` loop that cannot end, around the line at which a run was stopped."""

from __future__ import annotations

import ast
from typing import TypedDict

WAYS_OUT = (ast.Break, ast.Return, ast.Raise, ast.Yield)
# Given a variable, these leave it as it is.
HARMLESS = ("print", "len", "str", "int", "float", "abs", "round")


class Stop(TypedDict):
    source: str
    line: int


def main(stop: Stop) -> dict[str, str] | None:
    tree = ast.parse(stop["source"])
    declarations = [one for one in ast.walk(tree) if isinstance(one, (ast.Global, ast.Nonlocal))]
    shared = {name for one in declarations for name in one.names}
    for loop in ast.walk(tree):
        if isinstance(loop, ast.While) and loop.lineno <= stop["line"] <= (loop.end_lineno or 0):
            names = names_in(loop.test)
            if names and is_plain(loop) and not names & (shared | changed_in(loop)):
                test = ast.get_source_segment(stop["source"], loop.test) or ""
                return {"test": test, "names": " or ".join(sorted(names))}
    return None


def names_in(node: ast.AST) -> set[str]:
    return {one.id for one in ast.walk(node) if isinstance(one, ast.Name)} - set(HARMLESS)


def is_plain(loop: ast.While) -> bool:
    """Whether only its test can end it, and that depends on nothing but variables."""
    has_way_out = any(isinstance(one, WAYS_OUT) for one in ast.walk(loop))
    calls = [one for one in ast.walk(loop.test) if isinstance(one, ast.Call)]
    return not has_way_out and all(map(is_harmless, calls))


def is_harmless(call: ast.Call) -> bool:
    return getattr(call.func, "id", None) in HARMLESS


def changed_in(loop: ast.While) -> set[str]:
    """The variables that it may change: a call can change any list that it is given."""
    changed: set[str] = set()
    for node in ast.walk(loop):
        is_written = isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del))
        if is_written or (isinstance(node, ast.Call) and not is_harmless(node)):
            changed |= names_in(node)
    return changed
