"""Counts a program's work in steps, which are the same on every machine, however busy it is."""

from __future__ import annotations

import ast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    class Budget(TypedDict):
        each: int
        # Shared by all the cases, for those that need more than `each`.
        reserve: int


STEP = "__step__"
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
BLOCKS = FUNCTIONS + (ast.For, ast.While, ast.If, ast.ExceptHandler)


class Overrun(BaseException):
    """Names the kind of ending. A bare `except` may catch it, but each step raises it anew."""


class Counter:
    def __init__(self) -> None:
        self.start(0)

    def start(self, limit: float) -> None:
        self.limit, self.taken = limit, 0
        self.lines: set[int] = set()
        self.stopped: Overrun | None = None

    def step(self, line: int) -> bool:
        self.taken += 1
        if self.taken > self.limit:
            raise self.stop("hang")
        self.lines.add(line)
        return True

    def stop(self, kind: str) -> Overrun:
        self.limit = 0
        self.stopped = self.stopped or Overrun(kind)
        return self.stopped.with_traceback(None)


def add_steps(tree: ast.AST) -> None:
    """Each block starts with a step that names its line. A comprehension takes one an item."""
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.comprehension):
            node.ifs.insert(0, step_at(node.iter, 0))
        elif isinstance(node, BLOCKS):
            has_docstring = isinstance(node, FUNCTIONS) and ast.get_docstring(node, False)
            for block in filter(None, (node.body, getattr(node, "orelse", []))):
                step = ast.copy_location(ast.Expr(step_at(block[0], block[0].lineno)), block[0])
                block.insert(1 if has_docstring else 0, step)


def step_at(place: ast.AST, line: int) -> ast.expr:
    name = ast.copy_location(ast.Name(STEP, ast.Load()), place)
    number = ast.copy_location(ast.Constant(line), place)
    return ast.copy_location(ast.Call(name, [number], []), place)
