"""Pauses for effect take no time, and the clocks move on as if they had."""

from __future__ import annotations

import sys
import time

from harness import endings
from harness.wire import grader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from datetime import tzinfo

# A run that is over both of these since its last reply is taken to pause for ever.
MOST_PAUSES = 1000
MOST_SECONDS = 300
# Python refuses a longer one.
LONGEST_PAUSE = 9 * 10**9

real_sleep = time.sleep


class Pauses:
    def __init__(self) -> None:
        self.skipped = self.skipped_before_turn = 0.0
        self.turn = self.count = 0
        self.are_told = False

    def sleep(self, seconds: float) -> None:
        if not isinstance(seconds, (int, float)) or not 0 <= seconds <= LONGEST_PAUSE:
            return real_sleep(seconds)  # For its error.
        if self.turn != grader.turns:
            self.turn, self.count, self.skipped_before_turn = grader.turns, 0, self.skipped
        self.count += 1
        self.skipped += seconds
        if self.are_told:
            grader.tell("pause", seconds=float(seconds))
        if self.count > MOST_PAUSES and self.skipped - self.skipped_before_turn > MOST_SECONDS:
            endings.stop("hang", sys._getframe())

    def ahead(self, clock: Callable[[], float], unit: int) -> Callable[[], float]:
        return lambda: clock() + (self.skipped if unit == 1 else int(self.skipped * unit))


pauses = Pauses()


def skip_pauses() -> None:
    names = vars(time)
    names["sleep"] = pauses.sleep
    for name in ("time", "monotonic", "perf_counter"):
        for suffix, unit in (("", 1), ("_ns", 10**9)):
            if name + suffix in names:
                names[name + suffix] = pauses.ahead(names[name + suffix], unit)


def keep_datetime_in_step() -> None:
    """`datetime.now()` asks the system, and not `time.time()`."""
    import datetime

    def now(cls: type[datetime.datetime], tz: tzinfo | None = None) -> datetime.datetime:
        return cls.fromtimestamp(time.time(), tz)

    # A repr starts with the name of its class.
    members = {"now": classmethod(now), "__module__": "datetime", "__qualname__": "datetime"}
    in_step = type("datetime.datetime", (datetime.datetime,), members)
    vars(datetime).update(datetime=in_step)
