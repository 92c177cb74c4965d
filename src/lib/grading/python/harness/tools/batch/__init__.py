"""Tries a program on many cases in one run, each from a fresh start."""

from __future__ import annotations

import json
import sys

from harness import sources
from harness.tools.batch.subject import Subject

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from harness.tools.batch.steps import Budget
    from harness.tools.batch.subject import Case

    class Request(TypedDict):
        # None is the program's own file.
        source: str | None
        budget: Budget | None
        items: list[Case]


def send(result: object) -> None:
    """At once, so that the results so far outlive a run that is stopped. See engine/batch.ts."""
    sys.stdout.write("\n\x1e%s\n" % json.dumps(result))
    sys.stdout.flush()


def main(request: Request) -> None:
    source = request["source"]
    text = sources.read(sys.argv[0]) if source is None else source
    subject = Subject(text, request["items"], request["budget"])
    for case in request["items"]:
        send(subject.attempt(case))
