"""The limits that the machine's Python puts on a run.

Time is the processor's, so a busy machine costs a program nothing. A run that waits, or is stuck
in one long call, falls silent, and the grader's watchdog ends it.
"""

from __future__ import annotations

import os
import signal
import sys
import time

from harness import endings
from harness.wire import grader

if sys.platform == "win32":
    import threading

    from harness import windows_job
else:
    import resource

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType

    from harness.wire import Limits

TICK = 0.1

sleep = time.sleep


def processor_seconds() -> float:
    return sum(os.times()[:2])


def check_time(frame: FrameType | None, deadline: float) -> None:
    if processor_seconds() >= deadline and not grader.is_sending:
        endings.stop("hang", frame)
    grader.say_alive()


if sys.platform == "win32":

    def prepare(limits: Limits) -> None:
        pass

    def impose(limits: Limits) -> None:
        windows_job.enter(limits["memory"])
        main, start = threading.current_thread().ident or 0, processor_seconds()

        def watch() -> None:
            checked = start
            while True:
                sleep(TICK)
                if processor_seconds() >= checked + TICK:
                    checked = processor_seconds()
                    check_time(sys._current_frames().get(main), start + limits["seconds"])

        watcher = threading.Thread(target=watch)
        watcher.daemon = True
        watcher.start()

else:

    def prepare(limits: Limits) -> None:
        """The part that a forked run inherits. Its count of the processor's time starts at 0."""
        set_limit(resource.RLIMIT_CORE, 0)
        deadline = limits["seconds"] + (0 if hasattr(os, "fork") else processor_seconds())

        def on_tick(_: int, frame: FrameType | None) -> None:
            # macOS ignores RLIMIT_AS. It counts this peak in bytes.
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
            if sys.platform == "darwin" and peak > limits["memory"]:
                endings.stop("memory", frame)
            check_time(frame, deadline)

        signal.signal(signal.SIGPROF, on_tick)
        signal.siginterrupt(signal.SIGPROF, False)

    def impose(limits: Limits) -> None:
        set_limit(resource.RLIMIT_AS, limits["memory"])
        set_limit(resource.RLIMIT_FSIZE, limits["file"])
        signal.setitimer(signal.ITIMER_PROF, TICK, TICK)

    def set_limit(kind: int, most: int) -> None:
        try:
            resource.setrlimit(kind, (most, most))
        except (ValueError, OSError):
            return  # The limit is lower already, or this system has none.
