"""A program on the machine's Python, made ready once for all of its runs."""

from __future__ import annotations

import binascii
import gc
import os

from harness import limits, program, sources, surroundings, wire
from harness.wire import grader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

    from harness.wire import Load, Request


class Program:
    """A forked run pays for each page of memory that it touches, so most is done before it."""

    def __init__(self, load: Load, folder: str) -> None:
        self.load, self.folder = load, folder
        self.files = decode(load["files"])
        self.code: CodeType | None = None

    def prepare(self) -> None:
        name, source = self.files[0]
        modules = [text for file, text in self.files[1:] if file.endswith(".py")]
        surroundings.furnish(self.folder)
        surroundings.provide(surroundings.needs_of([source] + modules))
        self.code = program.precompile(source, name)
        limits.prepare(self.load["limits"])
        if hasattr(gc, "freeze"):
            gc.freeze()
        grader.tell("ready")

    def run_here(self, request: Request) -> None:
        try:
            limits.impose(self.load["limits"])
            text = request["source"]
            if text is not None:
                surroundings.provide(surroundings.needs_of([text]))
            os.chdir(self.folder)
            code = self.code if text is None else None
            program.run(request, self.load["limits"], self.folder, code)
        finally:
            wire.leave(0)


def decode(files: list[list[str]]) -> list[tuple[str, bytes]]:
    return [(sources.native(name), binascii.a2b_base64(content)) for name, content in files]
