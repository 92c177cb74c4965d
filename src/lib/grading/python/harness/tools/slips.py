"""For each mutant of a solution, finds the first case that tells it from the solution."""

from __future__ import annotations

from harness.tools.batch import send
from harness.tools.batch.subject import Subject

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from harness.tools.batch.steps import Budget
    from harness.tools.batch.subject import Case

    class Request(TypedDict):
        source: str
        budget: Budget
        cases: list[Case]
        # The mutants' sources.
        items: list[str]


def outcome(subject: Subject, case: Case) -> object:
    trial = subject.attempt(case)
    ending, value, turns = trial["ending"], trial.get("value"), trial["turns"]
    assert isinstance(ending, dict) and isinstance(turns, list)
    content = value["content"] if isinstance(value, dict) else None
    screens = [(turn["said"], turn["line"]) for turn in turns], trial["closing"]
    return ending["kind"], ending.get("error"), content, screens, trial["files"], trial["draws"]


def main(request: Request) -> None:
    """Sends the index of the case for each mutant, or -1."""
    cases, budget = request["cases"], request["budget"]
    solution = Subject(request["source"], cases, budget)
    expected = [outcome(solution, case) for case in cases]
    for source in request["items"]:
        mutant = Subject(source, cases, budget)
        differing = (at for at, case in enumerate(cases) if outcome(mutant, case) != expected[at])
        send(next(differing, -1))
