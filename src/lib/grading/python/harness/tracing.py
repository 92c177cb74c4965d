"""Reports the steps of a run: one before each line, or one before each write to the screen."""

from __future__ import annotations

import sys

from harness import keyboard, moments, wire
from harness.wire import grader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType

    from _typeshed import TraceFunction

    from harness.wire import Trace

# A step for each item of these would bury the lines.
COMPREHENSIONS = ("<genexpr>", "<listcomp>", "<setcomp>", "<dictcomp>")


class Tracer:
    def __init__(self, trace: Trace, most_steps: int) -> None:
        self.from_turn = trace["fromTurn"]
        self.steps_left = most_steps
        self.main: FrameType | None = None
        self.last_writer: tuple[FrameType, int] | None = None
        if trace["each"] == "line":
            sys.settrace(self.on_event)
        elif not keyboard.PYTHON_2:
            self.write = wire.screen.write
            setattr(wire.screen, "write", self.on_write)
            keyboard.keyboard.on_ask = lambda: self.step(moments.innermost_own(sys._getframe()))

    def finish(self) -> None:
        """A run that ends well gets a last step. Any other ending has a moment of its own."""
        sys.settrace(None)
        if self.main is not None:
            grader.tell("step", **moments.moment_at(self.main, self.main.f_lineno))

    def on_event(self, frame: FrameType, event: str, _: object) -> TraceFunction | None:
        if not moments.is_own(frame) or frame.f_code.co_name in COMPREHENSIONS:
            return None
        if frame.f_code.co_name == "<module>" and frame.f_globals.get("__name__") == "__main__":
            self.main = frame
        if event == "line":
            self.step(frame)
        if self.steps_left < 0:
            sys.settrace(None)
        return self.on_event

    def on_write(self, text: str) -> int:
        frame = moments.innermost_own(sys._getframe()) if self.steps_left >= 0 else None
        writer = (frame, frame.f_lasti) if frame else None
        # `print` writes its spaces and its line end apart from its values.
        if text != "" and not (writer == self.last_writer and text in (" ", "\n")):
            self.last_writer = writer if grader.turns >= self.from_turn else None
            self.step(frame)
        return self.write(text)

    def step(self, frame: FrameType | None) -> None:
        if frame is None or grader.turns < self.from_turn or self.steps_left < 0:
            return
        self.steps_left -= 1
        if self.steps_left < 0:
            grader.tell("cut")
        else:
            grader.tell("step", **moments.moment_at(frame, frame.f_lineno))
