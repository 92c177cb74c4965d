"""Pauses for effect take no time, and the clocks move on as if they had."""

from __future__ import annotations

import sys
import time

from harness import endings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from datetime import tzinfo

LONGEST_SKIPPED_PAUSE = 20
ALL_SKIPPED_PAUSES = 300

real_sleep = time.sleep


class Pauses:
    def __init__(self, time_limit: float) -> None:
        self.skipped = 0.0
        self.time_left = time_limit

    def sleep(self, seconds: float) -> None:
        if not isinstance(seconds, (int, float)) or not seconds >= 0:
            real_sleep(seconds)  # For its error.
        elif seconds <= LONGEST_SKIPPED_PAUSE and self.skipped + seconds <= ALL_SKIPPED_PAUSES:
            self.skipped += seconds
        else:
            self.time_left -= seconds
            if self.time_left <= 0:
                endings.stop("hang", sys._getframe())
            real_sleep(seconds)

    def ahead(self, clock: Callable[[], float], unit: int) -> Callable[[], float]:
        return lambda: clock() + (self.skipped if unit == 1 else int(self.skipped * unit))


def skip_pauses(time_limit: float) -> None:
    pauses, names = Pauses(time_limit), vars(time)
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
    in_step = type("datetime.datetime", (datetime.datetime,), {"now": classmethod(now)})
    vars(datetime).update(datetime=in_step)
