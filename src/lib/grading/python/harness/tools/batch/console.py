"""The keyboard, the screen and the files of one case. Each is put back when the case ends."""

from __future__ import annotations

import builtins
import io
import os
import sys

from harness import moments
from harness.tools.batch.steps import Counter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import IO

MOST_ENDS_OF_INPUT = 3
MOST_OUTPUT = 2**17


class Console(io.TextIOBase):
    """It stands for both `sys.stdin` and `sys.stdout`."""

    def __init__(self, lines: list[str | None], counter: Counter) -> None:
        self.lines, self.counter = lines[::-1], counter
        self.turns: list[dict[str, object]] = []
        self.printed: list[str] = []
        self.size = self.ends = 0

    def __enter__(self) -> Console:
        self.real = sys.stdin, sys.stdout, sys.stderr, builtins.input
        vars(sys).update(stdin=self, stdout=self, stderr=io.StringIO())
        vars(builtins).update(input=self.input)
        return self

    def __exit__(self, *_: object) -> None:
        sys.stdin, sys.stdout, sys.stderr, builtins.input = self.real

    def write(self, text: str) -> int:
        self.size += len(text)
        if self.size > MOST_OUTPUT:
            raise self.counter.stop("flood")
        self.printed.append(text)
        return len(text)

    def take_output(self) -> str:
        output, self.printed = "".join(self.printed), []
        return output

    def ask(self, prompt: str) -> str | None:
        if self.ends == MOST_ENDS_OF_INPUT:
            raise self.counter.stop("starved")
        line = self.lines.pop() if self.lines else None
        self.ends += line is None
        frame = moments.innermost_own(sys._getframe())
        turn = {"said": self.take_output(), "prompt": prompt, "line": line}
        self.turns.append(dict(turn, site=frame.f_lineno if frame else 0))
        return line

    def input(self, prompt: object = "") -> str:
        line = self.ask(str(prompt))
        if line is None:
            raise EOFError("EOF when reading a line")
        return line

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        line = self.ask("")
        return "" if line is None else line + "\n"

    def read(self, size: int | None = -1) -> str:
        return "".join(iter(self.readline, ""))


class Folder:
    def __init__(self, files: dict[str, str]) -> None:
        self.given = files
        # What each changed file held, or None if it is new.
        self.before: dict[str, bytes | None] = {}
        self.opened: list[tuple[str, IO[str]]] = []
        self.written: dict[str, str] = {}

    def __enter__(self) -> Folder:
        self.real_open: Callable[..., IO[str]] = builtins.open
        for name, text in self.given.items():
            self.remember(name)
            os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
            write(name, text.encode())
        self.open_with(self.open)
        return self

    def __exit__(self, *_: object) -> None:
        self.open_with(self.real_open)
        for _name, file in self.opened:
            file.close()
        for name, _file in self.opened:
            text = (read(name) or b"").decode("utf-8", "replace")
            self.written[name.replace(os.sep, "/")] = text.replace("\r\n", "\n")
        for name, content in self.before.items():
            if content is not None:
                write(name, content)
            elif os.path.isfile(name):
                os.remove(name)

    def open_with(self, opener: Callable[..., IO[str]]) -> None:
        vars(builtins).update(open=opener)
        vars(io).update(open=opener)

    def open(self, file: str, mode: str = "r", *more: object, **named: object) -> IO[str]:
        if isinstance(file, int) or not set(mode) & set("wax+"):
            return self.real_open(file, mode, *more, **named)
        name = os.path.relpath(file)
        self.remember(name)
        self.opened.append((name, self.real_open(file, mode, *more, **named)))
        return self.opened[-1][1]

    def remember(self, name: str) -> None:
        self.before.setdefault(os.path.normpath(name), read(name))


def read(name: str) -> bytes | None:
    if not os.path.isfile(name):
        return None
    with io.FileIO(name) as file:
        return file.readall()


def write(name: str, content: bytes) -> None:
    with io.FileIO(name, "w") as file:
        file.write(content)
