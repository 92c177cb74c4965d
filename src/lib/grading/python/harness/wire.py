"""The line to the grader: JSON, a value a line. Messages go among the output, behind a mark."""

from __future__ import annotations

import json
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, TypedDict

    class Limits(TypedDict):
        """For each run. Sizes are in bytes."""

        seconds: float
        memory: int
        file: int
        output: int
        steps: int
        keptFiles: int
        keptSize: int

    class Load(TypedDict):
        """A program for the machine's Python. Each file is a name and its bytes in base 64."""

        mark: str
        files: list[list[str]]
        limits: Limits

    class Trace(TypedDict):
        each: str
        fromTurn: int

    class Request(TypedDict):
        """One run. `names` are those of its files, the program's own first."""

        names: list[str]
        seed: int
        draws: list[int]
        source: str | None
        args: list[str]
        trace: Trace | None

    class Order(Request):
        """A run on the machine's Python. It has `files` if they differ from those loaded."""

        key: str
        files: list[list[str]] | None


# The program may rebind these, and the harness itself does.
read, write, leave = os.read, os.write, os._exit
screen, errors = sys.stdout, sys.stderr


class Wire:
    def __init__(self) -> None:
        self.incoming, self.outgoing = 3, 4
        self.mark = ""
        self.unread = bytearray()
        self.is_sending = False
        # How many replies the program has had.
        self.turns = 0
        # They travel with the next message, which is far cheaper than one message each.
        self.draws: list[tuple[int, int]] = []

    def take_over_streams(self) -> None:
        """Keeps the grader's words from the program and from whatever it starts."""
        self.incoming, self.outgoing = os.dup(0), os.dup(1)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def hear(self) -> str:
        searched = 0
        while self.unread.find(b"\n", searched) < 0:
            searched = len(self.unread)
            more = read(self.incoming, 65536)
            if not more:
                leave(0)
            self.unread += more
        line, _, self.unread = self.unread.partition(b"\n")
        return line.decode("utf-8")

    def tell(self, kind: str, **fields: object) -> None:
        """Sends a message, after all that has been printed."""
        flush()
        if self.draws:
            draws, self.draws = self.draws, []
            self.send(self.outgoing, {"kind": "drew", "draws": draws})
        self.send(self.outgoing, dict(fields, kind=kind))

    def say_alive(self) -> None:
        """For a signal's handler, which may have cut into another message."""
        if not self.is_sending:
            self.send(self.outgoing, {"kind": "alive"})

    def send(self, descriptor: int, message: dict[str, object]) -> None:
        unsent = (self.mark + json.dumps(message) + "\n").encode("ascii")
        self.is_sending = True
        while unsent:
            unsent = unsent[write(descriptor, unsent) :]
        self.is_sending = False


def flush() -> None:
    flush_stream(screen)
    flush_stream(errors)
    # Programs wrap it anew to choose its encoding.
    if sys.stdout is not screen:
        flush_stream(sys.stdout)


def flush_stream(stream: IO[str]) -> None:
    try:
        stream.flush()
    except Exception:
        return  # The program has closed it, or was stopped in the middle of a print.


def as_text(value: object) -> str:
    """Python 2's strings are bytes, in any encoding."""
    text = "%s" % (value,)
    return text.decode("utf-8", "replace") if isinstance(text, bytes) else text


grader = Wire()
