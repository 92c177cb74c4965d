"""Stops a run that prints too much, while the line that does it is still known."""

from __future__ import annotations

import sys

from harness import endings, wire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Allowance:
    def __init__(self) -> None:
        self.bytes_left = 0

    def counting(self, write: Callable[[bytes], int]) -> Callable[[bytes], int]:
        def counted(data: bytes) -> int:
            if self.bytes_left < 0:
                return len(data)
            written = write(data[: self.bytes_left])
            self.bytes_left -= len(data) if len(data) > self.bytes_left else written
            if self.bytes_left < 0:
                endings.stop("flood", sys._getframe())
            return written

        return counted


allowance = Allowance()


def count_output() -> None:
    """Below the buffers, where a write is rare. On Python 2 only the grader counts."""
    for stream in (wire.screen, wire.errors):
        raw = getattr(getattr(stream, "buffer", None), "raw", None)
        if raw is not None:
            raw.write = allowance.counting(raw.write)


def room_left() -> int:
    wire.flush()
    return allowance.bytes_left
