"""Serves the runs of one program on the machine's Python.

Python takes far longer to start than a beginner's program takes to run. So it starts once for a
program, and where it can fork, it does so for each run.
"""

from __future__ import annotations

import json
import os
import sys

from harness import packages, processes, wire
from harness.program import Program
from harness.scratch import Copy
from harness.wire import grader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from harness.wire import Request


class Room:
    """The folders that a run can write to, which must be as they were for the next."""

    def __init__(self, folders: list[str]) -> None:
        self.folders = folders
        self.furniture = self.contents()

    def contents(self) -> set[str]:
        return {os.path.join(one, name) for one in self.folders for name in os.listdir(one)}

    def clear(self, spared: str | None) -> None:
        for path in self.contents() - self.furniture - {spared}:
            if os.path.isdir(path) and not os.path.islink(path):
                __import__("shutil").rmtree(path)
            else:
                os.remove(path)


def next_request() -> Request:
    """A run that was stopped may have left a reply unread."""
    while True:
        line = grader.hear()
        if line.startswith("{"):
            request: Request = json.loads(line)
            return request


def main() -> None:
    packages.offer()
    grader.take_over_streams()
    program = Program(json.loads(grader.hear()))
    grader.mark = program.load["mark"]
    room = Room([os.getcwd()] + sys.argv[2:])
    copy = Copy(os.path.abspath("run"), program.files)
    processes.take_charge()
    grader.tell("started", loadsEachRun=not hasattr(os, "fork"))
    if hasattr(os, "fork"):
        processes.prepare(program, copy.folder)

    is_spent = False
    while not is_spent:
        request = next_request()
        killer, left = processes.run(program, request, copy.folder)
        changes = copy.changes()
        if changes:
            grader.tell("wrote", names=[wire.as_text(name) for name in changes[:5]])
        try:
            # A copy that a run left untouched is as good as a new one, and far cheaper.
            room.clear(None if changes else copy.folder)
            copy = Copy(copy.folder, program.files) if changes else copy
        except (EnvironmentError, RuntimeError):
            is_spent = True  # The grader will clear up, and start another host.
        end = dict(kind="end", key=request["key"], signal=killer, left=left, isSpent=is_spent)
        for descriptor in (2, grader.outgoing):
            grader.send(descriptor, end)
