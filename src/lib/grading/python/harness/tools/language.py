"""Tells a slip in Python 3 from a program for another Python, or for other modules."""

from __future__ import annotations

import ast
import re
import sys

from harness.tools.spelling import COMMON_MODULES, nearest


def is_python_2(source: bytes) -> bool:
    """For a source that Python 3 cannot read. One forgotten pair of brackets is only a slip."""
    statements = sum(map(is_print_statement, source.splitlines()))
    if statements != 1:
        return statements > 1
    has_old_names = re.search(rb"\b(raw_input|xrange)\b", source)
    has_new_ways = re.search(rb"""\bprint\(|\b(int|float)\(input\b|\bf["']""", source)
    return bool(has_old_names) or not has_new_ways


def is_print_statement(line: bytes) -> bool:
    if b"print" not in line:
        return False
    try:
        ast.parse(line.strip())
    except SyntaxError as error:
        return "Missing parentheses in call to" in str(error)
    return False


def is_misspelt(module: str, nodes: list[ast.AST]) -> bool:
    """Whether it is close to a standard module, which has all that the program takes from it."""
    is_real = module in getattr(sys, "stdlib_module_names", COMMON_MODULES)
    meant = None if is_real else nearest(module, COMMON_MODULES)
    if meant is None:
        return False
    used = set()
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module == module:
            used |= {alias.name for alias in node.names}
        elif isinstance(node, ast.Attribute) and getattr(node.value, "id", None) == module:
            used.add(node.attr)
    return all(hasattr(__import__(meant), name) for name in used)
