"""What growing starts from: the solution's constants, and the values in the teacher's calls."""

from __future__ import annotations

import ast

from harness.tools.facts import number_of, text_of
from harness.tools.mutants import Source, nodes_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import TypedDict

    class Request(TypedDict):
        source: str
        calls: list[str]


CONTAINERS = {ast.List: "list", ast.Tuple: "tuple", ast.Set: "set"}
LONGEST_CONSTANT = 30


def literal_of(node: ast.AST, source: Source) -> object:
    """A number, a string, or a `kind` with `items`. Any other expression is `code`."""
    assert isinstance(node, ast.expr)
    if number_of(node) is not None and abs(number_of(node) or 0) < 1e12:
        return {"kind": "number", "text": repr(number_of(node))}
    if text_of(node) is not None:
        return {"kind": "string", "text": text_of(node)}
    if isinstance(node, (ast.List, ast.Tuple, ast.Set)):
        items = [literal_of(item, source) for item in node.elts]
        return {"kind": CONTAINERS[type(node)], "items": items}
    if isinstance(node, ast.Dict) and all(node.keys):
        pairs = [
            [literal_of(side, source) for side in pair if side]
            for pair in zip(node.keys, node.values)
        ]
        return {"kind": "dict", "items": [{"kind": "pair", "items": pair} for pair in pairs]}
    return {"kind": "code", "text": source.text(node)}


def arguments_in(node: ast.AST, source: Source) -> Iterator[tuple[str, ast.expr]]:
    """Each literal that is handed to a call or given a name, with what it is for."""
    given: list[tuple[str, ast.expr]] = []
    if isinstance(node, ast.Call):
        callee = getattr(node.func, "attr", None) or getattr(node.func, "id", "")
        given = [("%s#%d" % (callee, at), one) for at, one in enumerate(node.args)]
        given += [("%s#%s" % (callee, one.arg), one.value) for one in node.keywords]
    elif isinstance(node, ast.Assign):
        given = [(source.text(node.targets[0]), node.value)]
    kinds = (ast.Constant, ast.UnaryOp, ast.List, ast.Tuple, ast.Set, ast.Dict)
    literals: list[tuple[str, ast.expr]]
    literals = [(slot, one) for slot, one in given if isinstance(one, kinds)]
    for found in literals:
        yield found
    for child in [] if isinstance(node, ast.JoinedStr) else ast.iter_child_nodes(node):
        if not any(child is one for _, one in literals):
            for found in arguments_in(child, source):
                yield found


def statement_of(node: ast.stmt, source: Source) -> object:
    parts: list[object] = []
    done = source.start(node)
    for slot, literal in sorted(arguments_in(node, source), key=lambda one: source.start(one[1])):
        before = source.bytes[done : source.start(literal)].decode()
        parts.append({"before": before, "slot": slot, "literal": literal_of(literal, source)})
        done = source.end(literal)
    rest = source.bytes[done : source.end(node)].decode()
    return {"parts": parts, "rest": rest, "isExpression": isinstance(node, ast.Expr)}


def said_in(node: ast.AST) -> list[ast.AST]:
    """What it prints, raises or returns. Those strings are words for people, and no values."""
    if isinstance(node, ast.IfExp):
        return [node.body, node.orelse]
    is_said = isinstance(node, (ast.Raise, ast.Return, ast.Expr, ast.BinOp))
    is_called = getattr(getattr(node, "func", None), "id", "").endswith(("print", "input", "Error"))
    return list(ast.iter_child_nodes(node)) if is_said or is_called else []


def main(request: Request) -> object:
    tree = ast.parse(request["source"])
    nodes = list(nodes_in(tree))
    said = {id(child) for node in nodes for child in said_in(node)}
    strings = [text_of(node) for node in nodes if id(node) not in said]
    tested = [part for node in nodes if isinstance(node, ast.Compare) for part in nodes_in(node)]
    return {
        "compared": [n for n in map(number_of, tested) if n is not None],
        "numbers": [n for n in map(number_of, nodes) if n is not None],
        "strings": [
            text
            for text in strings
            if text and len(text) <= LONGEST_CONSTANT and text != "__main__"
        ],
        "calls": [
            [statement_of(node, Source(call)) for node in ast.parse(call).body]
            for call in request["calls"]
        ],
    }
