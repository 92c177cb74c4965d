"""What JavaScript calls on the embedded Python. It puts the memory back before each call."""

from __future__ import annotations

import binascii
import gc
import io
import json
import marshal
import os
import re
import signal
import sys

from harness import clock, endings, moments, program, sources, surroundings, wire
from harness.wire import grader

FOLDER = "/home/student"
HARNESS = "/lib/harness/"
# Compiling a module is slow here, so a snapshot holds those that beginners use. It has a lean
# image, which is quick to put back after each run, and a full one for programs that need more.
LEAN = """_suggestions collections copy datetime heapq math string encodings.ascii encodings.latin_1
    encodings.utf_8_sig"""
FULL = "_strptime calendar decimal fractions locale statistics"
BUFFER_SIZE = 2**13
# The errors that mean that this Python lacks something, and what it is.
LACKS: dict[type, tuple[str, str]] = {
    OverflowError: ("ssize_t|index-sized|to C (unsigned )?long$|too many items", "a 64-bit Python"),
    ValueError: ("sys.maxsize", "a 64-bit Python"),
    RuntimeError: ("can't start new thread", "threads"),
    OSError: ("does not support processes", "to start other programs"),
    PermissionError: ("Permission denied$", "sockets or pipes"),
    AttributeError: (
        "^module .* '(thread_time|thread_time_ns|alarm|setitimer|fork)'$",
        "a function that the embedded Python lacks",
    ),
}
MONITOR = 4


def boot() -> None:
    for stream in (wire.screen, wire.errors):
        if isinstance(stream.buffer, io.BufferedWriter):
            io.BufferedWriter.__init__(stream.buffer, stream.buffer.raw, BUFFER_SIZE)
    for name in LEAN.split():
        __import__(name)
    surroundings.furnish(FOLDER)
    surroundings.provide(["sleep"])
    pass_for_a_desktop()
    watch_for_lacks()
    # JavaScript keeps the time, and sends this.
    signal.signal(signal.SIGXCPU, lambda _, frame: endings.stop("hang", frame))
    gc.collect()
    gc.freeze()


def fill() -> None:
    """Turns the lean image into the full one."""
    surroundings.provide(FULL.split())
    import_all("stand_ins")
    sys.modules["zoneinfo"] = sys.modules["harness.stand_ins.zoneinfo"]
    for folder, _, files in os.walk(HARNESS + "tools"):
        for file in files:
            text = sources.as_text(sources.read(os.path.join(folder, file)))
            surroundings.provide(sorted(surroundings.libraries_in(text)))
    import_all("tools")
    gc.collect()
    gc.freeze()


def import_all(package: str) -> None:
    """The harness's files are gone by the time that a run needs one."""
    for file in sorted(set(os.listdir(HARNESS + package)) - {"__init__.py"}):
        __import__("harness.%s.%s" % (package, os.path.splitext(file)[0]))


def pass_for_a_desktop() -> None:
    # Programs start from it in their search for the smallest of some numbers.
    vars(sys).update(maxsize=2**63 - 1)
    # Programs ask `platform.system()` how to clear the screen, and know three answers.
    system = os.uname_result(("Linux", "localhost", "1", "1", "wasm32"))
    vars(os).update(uname=lambda: system)


def watch_for_lacks() -> None:
    """Sees an error as it reaches the program, since a bare `except` may take it for bad input."""

    def on_raise(code: object, offset: int, error: BaseException) -> None:
        sign, need = LACKS.get(type(error), ("", ""))
        frame = sys._getframe(1)
        if sign and moments.is_own(frame) and re.search(sign, endings.message_of(error)):
            moment = moments.moment_at(frame, frame.f_lineno)
            grader.tell("crash", error="Unsupported", message=need, isInEval=False, **moment)
            wire.leave(0)

    monitoring = vars(sys)["monitoring"]
    monitoring.use_tool_id(MONITOR, "pyfinal")
    monitoring.register_callback(MONITOR, monitoring.events.RAISE, on_raise)
    monitoring.set_events(MONITOR, monitoring.events.RAISE)


def plan() -> None:
    """Runs none of a program. Writes a line of its needs, and one of its code if it compiles."""
    request = json.loads(grader.hear())
    source = sources.main_source(request)
    modules = [sources.read(name) for name in request["names"][1:] if name.endswith(".py")]
    needs = " ".join(surroundings.needs_of([source, *modules]))
    code = program.precompile(source, request["names"][0])
    packed = binascii.b2a_base64(marshal.dumps(code) if code else b"")
    wire.write(1, needs.encode() + b"\n" + packed)


def provide() -> None:
    surroundings.provide(grader.hear().split())
    gc.freeze()


def show_as_it_goes() -> None:
    """For a person at a console, who sees each line when it is printed and waits out each pause."""
    clock.pauses.are_told = True
    if isinstance(wire.screen, io.TextIOWrapper):
        wire.screen.reconfigure(line_buffering=True)


def run() -> None:
    grader.mark, limits, request, is_watched = json.loads(grader.hear())
    if is_watched:
        show_as_it_goes()
    packed = binascii.a2b_base64(grader.hear())
    program.run(request, limits, FOLDER, marshal.loads(packed) if packed else None)
