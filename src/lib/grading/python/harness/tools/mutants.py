"""Copies of a program that each have one slip in them, of the sort that a student makes."""

from __future__ import annotations

import ast
import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    # Its kind, the node that is rewritten, and the new text for that node.
    Slip = tuple[str, ast.expr | ast.stmt, str]

COMPARISONS: dict[type, list[str]] = {
    ast.Lt: ["<="],
    ast.LtE: ["<"],
    ast.Gt: [">="],
    ast.GtE: [">"],
    ast.Eq: ["!=", ">=", "<="],
    ast.NotEq: ["=="],
    ast.In: ["not in"],
    ast.NotIn: ["in"],
}
OPERATORS: dict[type, str] = {
    ast.Add: "-",
    ast.Sub: "+",
    ast.Mult: "+",
    ast.Div: "//",
    ast.FloorDiv: "/",
    ast.Mod: "//",
    ast.Pow: "*",
}
SIGN = re.compile(r"not\s+in|in|and|or|[-+*/%<>=!]+")
LONGEST_CONTEXT = 40
# Calls that change only some values, so that a few examples may not miss them.
DROPPED_METHODS = "lower upper casefold title capitalize strip lstrip rstrip replace copy".split()
DROPPED_FUNCTIONS = "abs round sorted reversed set".split()
CONFUSED_NAMES = {
    "min": "max",
    "max": "min",
    "any": "all",
    "all": "any",
    "round": "int",
    "float": "int",
    "sorted": "set",
    "isalpha": "isalnum",
    "isdigit": "isalnum",
    "isalnum": "isalpha",
}


class Source:
    """The tree's columns count bytes."""

    def __init__(self, text: str) -> None:
        self.bytes = text.encode()
        self.starts = [0] + [end.end() for end in re.finditer(b"\r\n?|\n", self.bytes)]

    def start(self, node: ast.expr | ast.stmt) -> int:
        return self.starts[node.lineno - 1] + node.col_offset

    def end(self, node: ast.expr | ast.stmt) -> int:
        return self.starts[(node.end_lineno or 1) - 1] + (node.end_col_offset or 0)

    def text(self, node: ast.expr | ast.stmt) -> str:
        return self.bytes[self.start(node) : self.end(node)].decode()

    def replacing(self, node: ast.expr | ast.stmt, new: str) -> str:
        return self.bytes[: self.start(node)].decode() + new + self.bytes[self.end(node) :].decode()

    def with_sign(self, node: ast.expr | ast.stmt, sides: list[ast.expr], sign: str) -> str:
        """The node, with another operator between two of its operands."""
        cuts = [self.start(node), self.end(sides[0]), self.start(sides[1]), self.end(node)]
        head, gap, tail = (self.bytes[a:b].decode() for a, b in zip(cuts, cuts[1:]))
        return head + SIGN.sub(sign, gap, count=1) + tail


def nodes_in(node: ast.AST) -> Iterator[ast.AST]:
    """Not those inside an f-string, whose places differ from one Python to the next."""
    yield node
    if not isinstance(node, ast.JoinedStr):
        for child in ast.iter_child_nodes(node):
            for inner in nodes_in(child):
                yield inner


def constant_slips(node: ast.AST, source: Source) -> Iterator[Slip]:
    if isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield "constant", node, str(not node.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, (int, float)):
        step = 1 if node.value % 1 == 0 else 10 ** -len(repr(node.value).split(".")[-1])
        for value in (round(node.value + step, 12), round(node.value - step, 12)):
            yield "constant", node, repr(value) if value >= 0 else "(%r)" % value
    elif isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.In, ast.NotIn)):
        among = node.comparators[0]
        if isinstance(among, ast.Constant) and isinstance(among.value, str):
            yield "constant", among, repr(among.value[:-1])
        elif isinstance(among, (ast.List, ast.Tuple, ast.Set)):
            for left_out in among.elts:
                kept = [source.text(item) for item in among.elts if item is not left_out]
                yield "constant", among, "[%s]" % ", ".join(kept)


def condition_slips(node: ast.AST, source: Source) -> Iterator[Slip]:
    if isinstance(node, ast.Compare):
        operands = [node.left] + node.comparators
        for at, operator in enumerate(node.ops):
            for sign in COMPARISONS.get(type(operator), []):
                yield "comparison", node, source.with_sign(node, operands[at:], sign)
    elif isinstance(node, ast.BoolOp):
        word, other = ("and", "or") if isinstance(node.op, ast.And) else ("or", "and")
        yield "condition", node, source.with_sign(node, node.values, other)
        for left_out in node.values:
            kept = [bracketed(part, source) for part in node.values if part is not left_out]
            yield "condition", node, (" %s " % word).join(kept)
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        yield "condition", node, bracketed(node.operand, source)
    elif isinstance(node, (ast.If, ast.IfExp)) and "__name__" not in source.text(node.test):
        yield "condition", node.test, "False"
        yield "condition", node.test, "True"
    elif isinstance(node, ast.ExceptHandler) and isinstance(node.type, ast.Tuple):
        for error in node.type.elts:
            yield "condition", node.type, source.text(error)
    elif isinstance(node, ast.ExceptHandler) and node.type:
        yield "condition", node.type, "()"
    elif isinstance(node, (ast.Break, ast.Continue)):
        yield "condition", node, "pass"


def operator_slips(node: ast.AST, source: Source) -> Iterator[Slip]:
    if isinstance(node, ast.BinOp) and type(node.op) in OPERATORS:
        sign = OPERATORS[type(node.op)]
        yield "operator", node, source.with_sign(node, [node.left, node.right], sign)
    elif isinstance(node, ast.AugAssign) and type(node.op) in OPERATORS:
        for sign in (OPERATORS[type(node.op)] + "=", "="):
            yield "operator", node, source.with_sign(node, [node.target, node.value], sign)


def call_slips(node: ast.AST, source: Source) -> Iterator[Slip]:
    if not isinstance(node, ast.Call):
        return
    name = getattr(node.func, "attr", None) or getattr(node.func, "id", "")
    if isinstance(node.func, ast.Attribute) and name in DROPPED_METHODS:
        yield "call", node, bracketed(node.func.value, source)
    elif isinstance(node.func, ast.Attribute) and name in ("sort", "reverse"):
        yield "call", node, "None"
    elif name in DROPPED_FUNCTIONS and node.args:
        yield "call", node, bracketed(node.args[0], source)
    if name in CONFUSED_NAMES:
        yield "name", node.func, source.text(node.func)[: -len(name)] + CONFUSED_NAMES[name]


def bracketed(node: ast.expr, source: Source) -> str:
    is_loose = isinstance(node, (ast.BinOp, ast.BoolOp, ast.IfExp, ast.GeneratorExp, ast.UnaryOp))
    return ("(%s)" if is_loose else "%s") % source.text(node)


def compiles(text: str) -> bool:
    try:
        ast.parse(text)
    except SyntaxError:
        return False
    return True


def described(new: str, old: str, around: str) -> str:
    """A constant means little without what stands around it."""
    is_dropped = len(old) > LONGEST_CONTEXT and len(new) > 10
    if is_dropped and old.endswith(new):
        return "without `%s`" % old[: -len(new)].strip()
    if is_dropped and old.startswith(new):
        return "without `%s`" % old[len(new) :].strip()
    has_context = len(old) < len(around) <= LONGEST_CONTEXT
    return "`%s` for `%s`%s" % (new, old, " in `%s`" % around if has_context else "")


def main(text: str) -> list[dict[str, object]]:
    """In the order of the source: each has a `line`, a `kind`, a `description` and its `source`."""
    source, nodes = Source(text), list(nodes_in(ast.parse(text)))
    expressions = [node for node in nodes if isinstance(node, ast.expr)]
    parents = {child: node for node in expressions for child in ast.iter_child_nodes(node)}
    mutants: dict[str, dict[str, object]] = {}
    for node in nodes:
        for find in (constant_slips, condition_slips, operator_slips, call_slips):
            for kind, place, new in find(node, source):
                mutant = source.replacing(place, new)
                if mutant == text or mutant in mutants or not compiles(mutant):
                    continue
                around = source.text(parents.get(place, place)) if kind == "constant" else ""
                description = " ".join(described(new, source.text(place), around).split())
                about = {"line": place.lineno, "kind": kind, "description": description}
                mutants[mutant] = dict(about, source=mutant)
    return list(mutants.values())
