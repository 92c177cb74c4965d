"""Serves the runs of one program on the machine's Python.

Python takes far longer to start than a beginner's program takes to run. So it starts once for a
program, and where it can fork, it does so for each run.
"""

from __future__ import annotations

import json
import os
import sys

from harness import packages, processes, wire
from harness.loaded import Program, decode
from harness.scratch import Copy
from harness.wire import grader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from harness.wire import Order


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


def next_order() -> Order:
    """A run that was stopped may have left a reply unread."""
    while True:
        line = grader.hear()
        if line.startswith("{"):
            order: Order = json.loads(line)
            return order


def main() -> None:
    packages.offer()
    grader.take_over_streams()
    program = Program(json.loads(grader.hear()), os.path.abspath("run"))
    grader.mark, limits = program.load["mark"], program.load["limits"]
    room = Room([os.getcwd()] + sys.argv[2:])
    copy = Copy(program.folder, program.files)
    processes.take_charge()
    grader.tell("started", loadsEachRun=not hasattr(os, "fork"))
    if hasattr(os, "fork"):
        program.prepare()

    is_spent = False
    while not is_spent:
        order = next_order()
        files = decode(order["files"]) if order["files"] else program.files
        if files != copy.files:
            room.clear(None)
            copy = Copy(copy.folder, files)
        killer, left = processes.run(program, order)
        is_changed = copy.is_changed()
        for name, text in copy.written(limits) if is_changed else []:
            grader.tell("wrote", name=wire.as_text(name), text=text)
        try:
            # A copy that a run left untouched is as good as a new one, and far cheaper.
            room.clear(None if is_changed else copy.folder)
            copy = Copy(copy.folder, files) if is_changed else copy
        except (EnvironmentError, RuntimeError):
            is_spent = True  # The grader will clear up, and start another host.
        end = dict(kind="end", key=order["key"], signal=killer, left=left, isSpent=is_spent)
        for descriptor in (2, grader.outgoing):
            grader.send(descriptor, end)
