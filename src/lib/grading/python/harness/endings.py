"""Tells the grader how a run ended, and where in the student's own files."""

from __future__ import annotations

import itertools
import os
import sys

from harness import moments, wire
from harness.wire import grader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType, TracebackType

DEEP_RECURSION = 5
LONGEST_MESSAGE = 300


def stop(kind: str, frame: FrameType | None) -> None:
    """Ends a run that is over its limit: `kind` is "hang", "memory" or "flood"."""
    sys.settrace(None)
    stack = moments.own_frames(frame)
    moment = moments.moment_at(stack[0], stack[0].f_lineno) if stack else {}
    depth = sum(one.f_code is stack[0].f_code for one in stack)
    grader.tell(kind, isRecursing=depth > DEEP_RECURSION, **moment)
    wire.leave(0)


def describe_crash(error: BaseException) -> dict[str, object]:
    """The fields of the message for the exception that is being handled."""
    traces = []
    trace = sys.exc_info()[2]
    while trace:
        traces.append(trace)
        trace = trace.tb_next
    file = error.filename if isinstance(error, SyntaxError) else file_of(traces[-1])
    crash: dict[str, object] = {
        "error": type(error).__name__,
        "message": message_of(error)[:LONGEST_MESSAGE],
        "isInEval": file == "<string>",
    }
    own = [trace for trace in traces if moments.is_own(trace.tb_frame)]
    if isinstance(error, SyntaxError) and file in moments.own_files:
        crash.update(syntax_error_at(error, moments.own_files[file]))
    elif own:
        crash.update(moments.moment_at(own[-1].tb_frame, own[-1].tb_lineno))
        crash.update(columns=columns_of(own[-1]), suggestion=suggest(error, own[-1].tb_frame))
    return crash


def file_of(trace: TracebackType) -> str:
    return trace.tb_frame.f_code.co_filename


def message_of(error: BaseException) -> str:
    try:
        message = wire.as_text(error.msg if isinstance(error, SyntaxError) else error)
    except Exception:
        return ""  # The program's own exception has a __str__ that fails.
    # The folder differs from one grading to the next.
    return message.replace(os.environ.get("HOME", "~") + os.sep, "")


def syntax_error_at(error: SyntaxError, file: str) -> dict[str, object]:
    start = (error.offset or 0) - 1
    is_one_line = getattr(error, "end_lineno", None) == error.lineno
    end = (getattr(error, "end_offset", None) or 0) - 1 if is_one_line else 0
    columns = {"start": start, "end": max(end, start + 1), "unit": "character"}
    place = {"file": file, "line": error.lineno or 0}
    return {"place": place, "columns": columns if start >= 0 else None}


def columns_of(trace: TracebackType) -> dict[str, object] | None:
    """Python knows them from 3.11 on. An end of None is the end of the line."""
    positions = getattr(trace.tb_frame.f_code, "co_positions", None)
    if positions is None or trace.tb_lasti < 0:
        return None
    line, last_line, start, end = next(itertools.islice(positions(), trace.tb_lasti // 2, None))
    if start is None or line != trace.tb_lineno:
        return None
    return {"start": start, "end": end if line == last_line else None, "unit": "byte"}


def suggest(error: BaseException, frame: FrameType) -> str | None:
    """Python's own "Did you mean", whose search has a module of its own from 3.13 on."""
    name = getattr(error, "name", None) if type(error) in (NameError, AttributeError) else None
    if name is None:
        return None
    try:
        if isinstance(error, NameError):
            names = list(frame.f_locals) + list(frame.f_globals) + list(frame.f_builtins)
        else:
            names = [one for one in dir(getattr(error, "obj", None)) if not one.startswith("_")]
        suggestion: str | None = __import__("_suggestions")._generate_suggestions(names, name)
    except Exception:
        return None
    return suggestion
