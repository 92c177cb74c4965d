from __future__ import annotations

import ast
from typing import TypedDict, TypeVar

Node = TypeVar("Node", bound=ast.AST)


class Repair(TypedDict):
    # The cause that it would prove: see wording/causes.ts.
    code: str
    detail: dict[str, str]
    source: str
    # Whether getting past a crash is proof enough. If not, the program must come out right.
    isPlain: bool


class Editor:
    """Makes changed copies of a source, and leaves the rest of its text as it was."""

    def __init__(self, source: str, tree: ast.Module) -> None:
        self.source = source
        self.tree = tree
        # Python counts a line's columns in bytes.
        self.lines = source.encode("utf-8").splitlines(True)

    def all(self, kind: type[Node], line: int = 0) -> list[Node]:
        """The nodes of a kind, or only those that reach over `line`."""
        nodes = [node for node in ast.walk(self.tree) if isinstance(node, kind)]
        return [node for node in nodes if not line or line in lines_of(node)]

    def text(self, node: ast.AST) -> str:
        return ast.get_source_segment(self.source, node) or ""

    def replace(self, node: ast.expr | ast.stmt, now: str, code: str, **detail: str) -> Repair:
        last = node.end_lineno or node.lineno
        before = (
            b"".join(self.lines[: node.lineno - 1]) + self.lines[node.lineno - 1][: node.col_offset]
        )
        after = self.lines[last - 1][node.end_col_offset :] + b"".join(self.lines[last:])
        source = before.decode("utf-8") + now + after.decode("utf-8")
        return repair(code, source, was=self.text(node), now=now, **detail)

    def indent_of(self, node: ast.stmt) -> str:
        return self.lines[node.lineno - 1][: node.col_offset].decode("utf-8")


def lines_of(node: ast.AST) -> range:
    return range(getattr(node, "lineno", 0), getattr(node, "end_lineno", -1) + 1)


def repair(code: str, source: str, **detail: str) -> Repair:
    return {"code": code, "detail": detail, "source": source, "isPlain": False}


def plain(proposal: Repair) -> Repair:
    proposal["isPlain"] = True
    return proposal


def is_call_of(node: ast.AST, *names: str) -> bool:
    if not isinstance(node, ast.Call):
        return False
    return getattr(node.func, "id", getattr(node.func, "attr", None)) in names
