"""Prints, as JSON, the files beside it without their annotations, for Pythons before 3.7."""

from __future__ import annotations

import ast
import json
from pathlib import Path


class Stripper(ast.NodeTransformer):
    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        return ast.Assign([node.target], node.value, lineno=0) if node.value else ast.Pass()

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        is_future = node.module == "__future__"
        return (
            ast.ImportFrom("__future__", [ast.alias("absolute_import")], 0) if is_future else node
        )


def stripped(file: Path) -> str:
    return ast.unparse(Stripper().visit(ast.parse(file.read_bytes())))


print(json.dumps({str(file): stripped(file) for file in Path("harness").rglob("*.py")}))
