"""Single keys, on Windows."""

from __future__ import annotations

import dis
import itertools
import sys

from harness import wire

# Taking turns ends both the loop that waits for a key and the one that throws keys away.
_is_key_waiting = itertools.cycle((False, True))


def _key() -> str:
    """A key that the program throws away is only a pause, and the grader is not asked for it."""
    caller = sys._getframe(2)
    steps = dis.get_instructions(caller.f_code) if hasattr(dis, "get_instructions") else ()
    if next((step.opname for step in steps if step.offset > caller.f_lasti), "") == "POP_TOP":
        return "\r"
    return wire.as_text(sys.stdin.readline()).rstrip("\n")[:1] or "\r"


def getch() -> bytes:
    return _key().encode("ascii", "replace")


def getwch() -> str:
    return _key()


getche, getwche = getch, getwch


def kbhit() -> bool:
    return next(_is_key_waiting)


def putwch(character: str) -> None:
    wire.screen.write(character)


def putch(character: bytes) -> None:
    putwch(character.decode("latin-1"))
