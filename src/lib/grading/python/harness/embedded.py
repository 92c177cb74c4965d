"""Serves runs on the embedded Python, whose memory and files are put back after each."""

from __future__ import annotations

import json
import signal
import threading

from harness import endings, wire
from harness.program import Program
from harness.scratch import Copy
from harness.wire import grader

FOLDER = "/home/student"
# Compiling a module is slow here, so the snapshot holds those that beginners use most.
COMMON = """_strptime ast collections copy datetime decimal fractions locale math statistics string
    encodings.ascii encodings.latin_1 encodings.utf_8_sig"""
# The harness's files are gone by the time that a program needs one of these.
STAND_INS = "colorama msvcrt termcolor winsound"
TOOLS = "docstring facts"

programs: list[Program] = []


def refuse_thread(thread: threading.Thread) -> None:
    raise ModuleNotFoundError("No module named 'threading' that can start threads")


def boot() -> None:
    for name in COMMON.split():
        __import__(name)
    for name in STAND_INS.split():
        __import__("harness.stand_ins." + name)
    for name in TOOLS.split():
        __import__("harness.tools." + name)
    setattr(threading.Thread, "start", refuse_thread)
    # JavaScript keeps the time, and sends these.
    signal.signal(signal.SIGPROF, lambda *_: grader.say_alive())
    signal.signal(signal.SIGXCPU, lambda _, frame: endings.stop("hang", frame))


def load() -> None:
    program = Program(json.loads(grader.hear()))
    grader.mark = program.load["mark"]
    program.prepare(FOLDER)
    programs.append(program)


def run() -> None:
    [program] = programs
    request = json.loads(grader.hear())
    copy = Copy(FOLDER, program.files)
    program.run(request)
    changes = copy.changes()
    if changes:
        grader.tell("wrote", names=changes[:5])
    wire.leave(0)
