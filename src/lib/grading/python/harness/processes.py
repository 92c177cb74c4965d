"""Gives each run on the machine's Python a process of its own, and ends all that it started."""

from __future__ import annotations

import json
import os
import signal
import sys

from harness.loaded import Program
from harness.wire import grader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from harness.wire import Request

PR_SET_CHILD_SUBREAPER = 36
START_ALONE = "import sys; sys.path[0] = sys.argv[1]; from harness import processes as p; p.alone()"
HOME = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


def alone() -> None:
    """Where there is no fork, each run starts Python anew, and comes here."""
    with open(sys.argv[2]) as orders:
        load, request, folder = json.load(orders)
    grader.take_over_streams()
    grader.mark = load["mark"]
    program = Program(load, folder)
    program.prepare()
    program.run_here(request)


def spawn(program: Program, request: Request) -> int:
    import subprocess

    orders = program.folder + ".json"
    with open(orders, "w") as file:
        json.dump([program.load, request, program.folder], file)
    command = [sys.executable, "-c", START_ALONE, HOME, orders]
    return subprocess.call(command, stdin=grader.incoming, stdout=1, stderr=2)


if sys.platform == "win32":
    from harness import windows_job

    def take_charge() -> None:
        windows_job.enter()

    def run(program: Program, request: Request) -> tuple[int, bool]:
        # A code from here up is one of the system's own, as for a fault of memory.
        is_fault = spawn(program, request) % 2**32 >= 0xC0000000
        return signal.SIGSEGV if is_fault else 0, False

else:
    running: list[int] = []

    def terminate(*_: object) -> None:
        """The host ends its run, if it has one. A run that inherits this ends itself."""
        for process in running or [os.getpid()]:
            kill(-process)
            kill(process)

    def take_charge() -> None:
        signal.signal(signal.SIGTERM, terminate)
        # Orphans must come back here, as they do anyway to process 1 of the sandbox.
        if os.getpid() != 1 and sys.platform.startswith("linux"):
            try:
                __import__("ctypes").CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
            except (ImportError, OSError):
                return  # Then only the run's own group is ended.

    def run(program: Program, request: Request) -> tuple[int, bool]:
        """The signal that killed the run, if one did, and whether it left processes."""
        if not hasattr(os, "fork"):
            return max(0, -spawn(program, request)), end_children()
        child = os.fork()
        if child == 0:
            os.setsid()
            program.run_here(request)
        running.append(child)
        status = wait_for(child)
        running.pop()
        left = [has_children(), kill(-child), end_children()]
        return os.WTERMSIG(status) if os.WIFSIGNALED(status) else 0, any(left)

    def wait_for(child: int) -> int:
        try:
            return os.waitpid(child, 0)[1]
        except OSError:
            return os.waitpid(child, 0)[1]  # Python 2 gives up at a signal.

    def kill(process: int) -> bool:
        try:
            os.kill(process, signal.SIGKILL)
        except OSError:
            return False
        return True

    def has_children() -> bool:
        try:
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
        except OSError:
            return False
        return True

    def parent_of(process: str) -> int | None:
        try:
            with open("/proc/%s/stat" % process, "rb") as facts:
                return int(facts.read().rsplit(b")", 1)[1].split()[1])
        except (EnvironmentError, IndexError):
            return None

    def end_children() -> bool:
        found = has_children()
        while has_children():
            for name in os.listdir("/proc"):
                if name.isdigit() and parent_of(name) == os.getpid():
                    kill(int(name))
        return found
