"""Standard input. Each read is a question to the grader, so that a reply can suit its prompt."""

from __future__ import annotations

import io
import json
import os
import sys
from _weakrefset import WeakSet

from harness import wire
from harness.wire import grader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import IO

    from _typeshed import WriteableBuffer

PYTHON_2 = sys.version_info[0] == 2
LONGEST_PROMPT = 20000

builtins = sys.modules[len.__module__]


class Keyboard(io.RawIOBase):
    prompt = ""
    typed = b""
    on_ask: Callable[[], None] | None = None

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, space: WriteableBuffer) -> int:
        view = memoryview(space)
        given = self.take(len(view))
        view[: len(given)] = given
        return len(given)

    def take(self, count: int) -> bytes:
        self.typed = self.typed or self.ask()
        given, self.typed = self.typed[:count], self.typed[count:]
        return given

    def ask(self) -> bytes:
        prompt, self.prompt = self.prompt, ""
        if len(prompt) > LONGEST_PROMPT:
            wire.screen.write(prompt[:-LONGEST_PROMPT])
        if self.on_ask:
            self.on_ask()
        grader.tell("ask", prompt=prompt[-LONGEST_PROMPT:])
        # A line, or null for the end of input, or false for a program that must stop.
        reply: str | bool | None = json.loads(grader.hear())
        if reply is False:
            wire.leave(0)
        grader.turns += 1
        return b"" if reply is None else (wire.as_text(reply) + "\n").encode("utf-8", "replace")


keyboard = Keyboard()
keys = io.BufferedReader(keyboard, 2**13)
opened: WeakSet[IO[str]] = WeakSet()


def read_line(*prompt: object, **named: object) -> str:
    if named:
        raise TypeError("input() takes no keyword arguments")
    if len(prompt) > 1:
        raise TypeError("input expected at most 1 argument, got %d" % len(prompt))
    keyboard.prompt = wire.as_text(prompt[0]) if prompt else ""
    line: str = sys.stdin.readline()
    if not line:
        raise EOFError("EOF when reading a line")
    return line.rstrip("\n")


def read_and_evaluate(*prompt: object) -> object:
    caller = sys._getframe(1)
    return eval(read_line(*prompt), caller.f_globals, caller.f_locals)


def read_descriptor(descriptor: int, count: int) -> bytes:
    return keyboard.take(count) if descriptor == 0 else wire.read(descriptor, count)


def opening_keyboard(real_open: Callable[..., IO[str]]) -> Callable[..., object]:
    def open_file(file: object, mode: str = "r", *more: object, **named: object) -> object:
        if file in (0, "/dev/stdin"):
            return keys if "b" in mode else sys.stdin
        stream = real_open(file, mode, *more, **named)
        opened.add(stream)
        return stream

    return open_file


def flush_files() -> None:
    """As Python does at its exit, for a program that never closed them."""
    for stream in list(opened):
        wire.flush_stream(stream)


def connect() -> None:
    stdin = keys if PYTHON_2 else io.TextIOWrapper(keys, "utf-8")
    vars(sys).update(stdin=stdin, __stdin__=stdin)
    vars(os).update(read=read_descriptor)
    vars(builtins).update(open=opening_keyboard(open), input=read_line)
    if PYTHON_2:
        vars(builtins).update(raw_input=read_line, input=read_and_evaluate)
    else:
        vars(io).update(open=open)
