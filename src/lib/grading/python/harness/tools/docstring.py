from __future__ import annotations

import ast


def main(source: str) -> str:
    return ast.get_docstring(ast.parse(source)) or ""
