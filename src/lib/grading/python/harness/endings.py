"""Tells the grader how a run ended, and where in the student's own files."""

from __future__ import annotations

import os
import sys

from harness import wire
from harness.wire import grader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType, TracebackType

DEEP_RECURSION = 5
LONGEST_MESSAGE = 300

# By each name that a traceback may give them.
own_files: dict[str, str] = {}


def places(lines: list[tuple[str, int]]) -> list[tuple[str, int]]:
    """The innermost line in each of the program's files, the innermost of all last."""
    found: list[tuple[str, int]] = []
    for path, line in reversed(lines):
        name = own_files.get(path)
        if name is not None and name not in dict(found):
            found.insert(0, (name, line or 0))
    return found


def stop(kind: str, frame: FrameType | None) -> None:
    """Ends a run that is over its limit: `kind` is "hang" or "memory"."""
    stack: list[tuple[CodeType, int]] = []
    while frame:
        if frame.f_code.co_filename in own_files:
            stack.append((frame.f_code, frame.f_lineno))
        frame = frame.f_back
    depth = sum(code is stack[0][0] for code, _ in stack)
    lines = [(code.co_filename, line) for code, line in reversed(stack)]
    grader.tell(kind, places=places(lines), isRecursing=depth > DEEP_RECURSION)
    wire.leave(0)


def tell_crash(error: BaseException) -> None:
    lines: list[tuple[str, int]] = []
    trace: TracebackType | None = sys.exc_info()[2]
    while trace:
        lines.append((trace.tb_frame.f_code.co_filename, trace.tb_lineno))
        trace = trace.tb_next
    if isinstance(error, SyntaxError):
        lines.append((error.filename or "", error.lineno or 0))
    grader.tell(
        "crash",
        places=places(lines),
        error=type(error).__name__,
        message=message_of(error)[:LONGEST_MESSAGE],
        isInEval=lines[-1][0] == "<string>",
    )


def message_of(error: BaseException) -> str:
    try:
        message = wire.as_text(error.msg if isinstance(error, SyntaxError) else error)
    except Exception:
        return ""  # The program's own exception has a __str__ that fails.
    # The folder differs from one grading to the next.
    return message.replace(os.environ.get("HOME", "~") + os.sep, "")
