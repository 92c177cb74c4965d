"""One run of a student's program."""

from __future__ import annotations
import __future__

import atexit
import os
import sys

from harness import (
    chance,
    endings,
    keyboard,
    moments,
    notebook,
    screen,
    sources,
    surroundings,
    wire,
)
from harness.tracing import Tracer
from harness.wire import grader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

    from harness.wire import Limits, Request

# Since Python 3.14 an annotation is not evaluated, so `list[int]` must not crash on 3.8.
LAZY_ANNOTATIONS: int = getattr(getattr(__future__, "annotations", None), "compiler_flag", 0)
LARGEST_PRECOMPILED = 2**18

# Freed when memory runs out, so that there is room to say so.
reserve = [bytearray(2**16)]


def precompile(source: str | bytes, name: str) -> CodeType | None:
    """Code that the runs can share. With none, each run compiles, and reports any error."""
    if len(source) > LARGEST_PRECOMPILED or notebook.is_notebook(source):
        return None
    try:
        return compiled(source, name)
    except Exception:
        return None


def compiled(source: str | bytes, name: str) -> CodeType:
    code: CodeType = compile(source, name, "exec", LAZY_ANNOTATIONS, True)
    return code


def run(request: Request, limits: Limits, folder: str, code: CodeType | None) -> None:
    """Changes this process for good. It must be in `folder` already."""
    move_in(request, folder)
    chance.begin(request["seed"], request["draws"])
    screen.allowance.bytes_left = limits["output"]
    tracer = Tracer(request["trace"], limits["steps"]) if request["trace"] else None
    crash = attempt(request, code)
    keyboard.flush_files()
    if crash:
        grader.tell("crash", **crash)
    elif tracer:
        tracer.finish()
    wire.flush()
    if grader.draws:
        grader.tell("alive")


def attempt(request: Request, code: CodeType | None) -> dict[str, object] | None:
    """Gives the crash, if there is one."""
    name, main = sources.native(request["names"][0]), vars(sys.modules["__main__"])
    try:
        if code is None:
            source = sources.main_source(request)
            if notebook.is_notebook(source):
                return notebook.run(source, name, LAZY_ANNOTATIONS)
            code = compiled(source, name)
        exec(code, main)
        if "threading" in sys.modules:
            vars(sys.modules["threading"])["_shutdown"]()
        atexit._run_exitfuncs()
    except SystemExit as leaving:
        if leaving.code is not None and not isinstance(leaving.code, int):
            wire.screen.write("%s\n" % (leaving.code,))
    except BaseException as error:
        del reserve[:]
        # Freeing a very long traceback would overflow the embedded Python's stack.
        surroundings.kept.append(error)
        sys.settrace(None)
        crash = endings.describe_crash(error)
        if isinstance(error, MemoryError):
            main.clear()
        return crash
    return None


def move_in(request: Request, folder: str) -> None:
    """Makes this look like `python NAME ARGS`, with the program's own modules first on the path."""
    names = [sources.native(name) for name in request["names"]]
    paths = [os.sep.join([folder] + name.split("/")) for name in names]
    moments.own_files.update(zip(paths, names))
    moments.own_files[names[0]] = names[0]
    sys.argv = names[:1] + [sources.native(argument) for argument in request["args"]]
    sys.modules["__main__"].__file__ = paths[0]
    sys.path[0] = folder
    for name in sources.own_modules(names):
        if name in sys.modules:
            hidden = [loaded for loaded in sys.modules if loaded.split(".")[0] == name]
            surroundings.kept.extend(map(sys.modules.pop, hidden))
