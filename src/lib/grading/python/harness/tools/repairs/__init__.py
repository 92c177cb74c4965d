"""Proposes small changes that may mend a program. The grader keeps one only if it does."""

from __future__ import annotations

import ast
from typing import TypedDict

from harness.tools.repairs import crashes, slips, syntax
from harness.tools.repairs.editor import Editor, Repair


class Failure(TypedDict):
    source: str
    # Of a crash in this source. For any other failure they are empty, and the line is 0.
    error: str
    message: str
    line: int


def main(failure: Failure) -> list[Repair]:
    source, line = failure["source"], failure["line"]
    try:
        editor = Editor(source, ast.parse(source))
    except SyntaxError as error:
        return list(syntax.repairs(source, error.lineno or 1))
    found = crashes.repairs(editor, failure["error"], failure["message"], line) if line else []
    return [*found, *slips.repairs(editor)]
