"""Makes one call of an exercise as IDLE's shell would show it, for a trace of that call alone."""

from __future__ import annotations

import os
import sys

from harness import chance, sources
from harness.tools.batch.steps import STEP
from harness.tools.batch.subject import Subject, evaluate

TYPE_CHECKING = False
if TYPE_CHECKING:
    from harness.tools.batch.subject import Case


def main(case: Case) -> None:
    """The first argument is the student's file. The others are the case's own."""
    tracer = sys.gettrace()
    sys.settrace(None)
    sys.argv[:2] = [os.path.abspath(sys.argv[1])]
    subject = Subject(sources.read(sys.argv[0]), [case], None)
    module = sys.modules["student"] = type(sys)("student")
    names = vars(module)
    names.update({STEP: subject.counter.step, "__file__": sys.argv[0]})
    subject.load(names)
    subject.counter.start(float("inf"))
    chance.begin(case.get("seed", 0), case.get("draws", []))
    for line in case["call"].splitlines():
        print("..." if line[:1].isspace() else ">>>", line)
    sys.settrace(tracer)
    value = evaluate(case["call"], names)
    sys.settrace(None)
    print(repr(value))
    # Returning would print this tool's result after the call's.
    sys.exit()
