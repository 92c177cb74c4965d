"""What the source of a program says."""

from __future__ import annotations

import ast
import os
import sys

from harness.tools.language import is_misspelt, is_python_2

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    Node = TypeVar("Node", bound=ast.AST)

SEQUENCES = (ast.List, ast.Tuple, ast.Set)
BRANCHES = (ast.If, ast.IfExp, ast.Try, ast.While, ast.Assert)
MOST_VALUES = 50


def walk(tree: ast.AST) -> list[ast.AST]:
    """As `ast.walk`, in a third of the time, which counts since every program comes here."""
    nodes = [tree]
    for node in nodes:
        for field, child in vars(node).items():
            if type(child) is list:
                nodes += [item for item in child if isinstance(item, ast.AST)]
            elif field != "ctx" and isinstance(child, ast.AST):
                nodes.append(child)
    return nodes


def only(kind: type[Node], nodes: list[ast.AST]) -> list[Node]:
    return [node for node in nodes if type(node) is kind]


def text_of(node: ast.AST) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def number_of(node: ast.AST) -> float | None:
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        size = number_of(node.operand)
        return None if size is None else -size
    if not isinstance(node, ast.Constant) or isinstance(node.value, bool):
        return None
    return node.value if isinstance(node.value, (int, float)) and node.value < 1e15 else None


def texts_in(nodes: list[ast.AST]) -> list[str]:
    return [text for text in map(text_of, nodes) if text is not None]


def name_of(node: ast.AST) -> str | None:
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else None


def calls_in(tree: ast.AST) -> list[str | None]:
    return [name_of(node.func) for node in only(ast.Call, walk(tree))]


def compared_in(node: ast.AST) -> list[ast.AST]:
    """What a test such as `reply == "y"`, `reply in ("y", "yes")` or `case "y"` compares with."""
    if isinstance(node, ast.Compare):
        sides = [node.left, *node.comparators]
        return [item for side in sides for item in getattr(side, "elts", [side])]
    return walk(node) if type(node).__name__ == "MatchValue" else []


def items_in(node: ast.AST) -> list[list[ast.AST]]:
    if isinstance(node, ast.Dict):
        return [[key for key in node.keys if key], list(node.values)]
    return [list(node.elts)] if isinstance(node, SEQUENCES) else []


def imports_in(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Import):
        return [alias.name.split(".")[0] for alias in node.names]
    return [(node.module or "").split(".")[0]] if isinstance(node, ast.ImportFrom) else []


def kind_of(node: ast.AST) -> str | None:
    """The kind of value that a program made up for itself, if this is one."""
    if number_of(node) is not None:
        return "number"
    if text_of(node):
        return "text"
    if isinstance(node, (ast.List, ast.Tuple)) and len(node.elts) > 1:
        return "list"
    if not isinstance(node, (ast.ListComp, ast.Call)):
        return None
    if isinstance(node, ast.Call) and name_of(node.func) in ("randint", "randrange", "uniform"):
        return "number"
    is_drawn = {"randint", "randrange", "choice", "choices", "sample"} & set(calls_in(node))
    return "list" if is_drawn else None


def as_typed(node: ast.expr) -> str | None:
    """A value as a person would type it, unless it is drawn at random."""
    try:
        value = ast.literal_eval(node)
    except (TypeError, ValueError):
        return None
    return " ".join(map(str, value)) if isinstance(value, (list, tuple)) else str(value)


def own_values(nodes: list[ast.AST]) -> list[dict[str, object]]:
    """Values that are assigned or passed, the outermost first, with where they stand in bytes."""
    defined = {node.name for node in only(ast.FunctionDef, nodes)}
    candidates: list[ast.expr] = []
    arguments: list[ast.expr] = []
    for node in nodes:
        if isinstance(node, (ast.Assign, ast.AnnAssign)) and node.value:
            candidates.append(node.value)
        elif isinstance(node, ast.Call) and name_of(node.func) not in ("print", "input", "range"):
            candidates.extend(node.args[:1])
            if name_of(node.func) in defined and len(node.args) == 1:
                arguments.append(node.args[0])
        elif isinstance(node, ast.For):
            candidates.append(node.iter)
        elif isinstance(node, ast.BinOp) and number_of(node.left) is not None:
            candidates.append(node.left)
    values = [node for node in candidates if kind_of(node)]
    values += [node for node in arguments if not kind_of(node)]
    return [
        {
            "kind": kind_of(node) or "argument",
            "typed": as_typed(node),
            "start": [node.lineno, node.col_offset],
            "end": [node.end_lineno, node.end_col_offset],
        }
        for node in values
    ]


def calls_to_itself(function: ast.FunctionDef, called: list[tuple[str | None, int]]) -> int:
    lines = range(function.lineno, (function.end_lineno or 0) + 1)
    return sum(name == function.name and line in lines for name, line in called)


def functions_in(tree: ast.Module, nodes: list[ast.AST]) -> list[dict[str, object]]:
    used = [node.id for node in only(ast.Name, nodes)]
    called = [(name_of(node.func), node.lineno) for node in only(ast.Call, nodes)]
    dropped = [
        name_of(node.value.func)
        for node in only(ast.Expr, nodes)
        if isinstance(node.value, ast.Call)
    ]
    return [
        {
            "name": node.name,
            "parameters": len(node.args.args) - len(node.args.defaults),
            "isCalled": used.count(node.name) > calls_to_itself(node, called),
            "isResultDropped": node.name in dropped
            and any(inner.value for inner in only(ast.Return, walk(node))),
        }
        for node in tree.body
        if isinstance(node, ast.FunctionDef)
    ]


def parse(path: str) -> ast.Module:
    with open(path, "rb") as file:
        return ast.parse(file.read())


def modules_beside(main: str) -> list[ast.Module]:
    paths = [os.path.join(folder, name) for folder, _, names in os.walk(".") for name in names]
    trees = []
    for path in sorted(paths):
        if path.endswith(".py") and os.path.normpath(path) != os.path.basename(main):
            try:
                trees.append(parse(path))
            except SyntaxError:
                continue
    return trees


def describe(main: str) -> dict[str, object]:
    try:
        tree = parse(main)
    except SyntaxError:
        with open(main, "rb") as file:
            return {"isPython2": is_python_2(file.read())}
    own = walk(tree)
    everything = own + [node for module in modules_beside(main) for node in walk(module)]
    # A string that stands alone is a docstring, or a comment in all but name.
    comments = {node.value for node in only(ast.Expr, everything)}
    nodes = [node for node in everything if node not in comments or text_of(node) is None]
    literals = [node for node in nodes if type(node) in (ast.Constant, ast.UnaryOp)]
    # No other fact is about these two kinds, which are half of all nodes.
    others = [node for node in nodes if type(node) not in (ast.Constant, ast.Name)]
    asked = [call for call in only(ast.Call, others) if name_of(call.func) == "input"]
    lists = [texts_in(items) for node in others for items in items_in(node)]
    imports = sorted({name for node in others for name in imports_in(node)})
    return {
        "strings": texts_in(literals),
        "compared": texts_in([item for node in others for item in compared_in(node)]),
        "numbers": [number for number in map(number_of, literals) if number is not None],
        "lists": [texts for texts in lists if len(texts) > 1],
        "names": sorted({name for name in map(name_of, nodes) if name}),
        "imports": imports,
        "misspeltModules": [name for name in imports if is_misspelt(name, nodes)],
        "inputs": len(asked),
        "prompts": texts_in([node for call in asked for node in walk(call)]),
        "hasBranches": any(isinstance(node, BRANCHES) for node in others),
        "functions": functions_in(tree, own),
        "values": own_values(own)[:MOST_VALUES],
    }


def main(_: None) -> dict[str, object]:
    return describe(sys.argv[0])
