"""The outline of a solution, for a starter file: the headings that a student must have."""

from __future__ import annotations

import ast
import re

from harness.tools.mutants import Source

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    class Request(TypedDict):
        source: str
        # The teacher's calls, and the names that the exercise requires.
        uses: list[str]


def heading_of(node: ast.FunctionDef, source: Source) -> str:
    arguments = node.args
    names = [one.arg for one in arguments.posonlyargs + arguments.args]
    for at, default in enumerate(arguments.defaults, len(names) - len(arguments.defaults)):
        names[at] += "=" + source.text(default)
    if arguments.vararg or arguments.kwonlyargs:
        names.append("*" + (arguments.vararg.arg if arguments.vararg else ""))
    for one, value in zip(arguments.kwonlyargs, arguments.kw_defaults):
        names.append(one.arg + ("=" + source.text(value) if value else ""))
    if arguments.kwarg:
        names.append("**" + arguments.kwarg.arg)
    return "%s(%s)" % (node.name, ", ".join(names))


def outline(body: list[ast.stmt], wanted: set[str], source: Source) -> list[dict[str, object]]:
    found: list[dict[str, object]] = []
    for node in body:
        if isinstance(node, ast.ClassDef) and node.name in wanted:
            special = {getattr(one, "name", "") for one in node.body}
            methods = wanted | {name for name in special if name.startswith("__")}
            found.append({"heading": node.name, "methods": outline(node.body, methods, source)})
        elif isinstance(node, ast.FunctionDef) and node.name in wanted:
            marks = [source.text(mark) for mark in node.decorator_list]
            kept = [mark for mark in marks if re.search("property|setter|method$", mark)]
            found.append({"heading": heading_of(node, source), "decorators": kept})
    return found


def main(request: Request) -> object:
    wanted = set(re.findall(r"\w+", " ".join(request["uses"])))
    return outline(ast.parse(request["source"]).body, wanted, Source(request["source"]))
