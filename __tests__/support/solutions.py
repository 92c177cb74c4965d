"""Runs the exercises' solutions for solutions.test.ts: a JSON list of jobs in, one of results out."""

import datetime
import functools
import json
import random
import sys

MOST_SEEDS = 2000


class OutOfLines(Exception):
    pass


class DayIn2026(datetime.date):
    @classmethod
    def today(cls):
        return cls(2026, 6, 1)


datetime.date = DayIn2026


@functools.lru_cache(maxsize=None)
def compiled(name):
    with open(f"exercises/{name}/solution.py", encoding="utf-8") as file:
        return compile(file.read(), name, "exec")


def load(job, **replacements):
    solution = {"__name__": "solution", **replacements}
    exec(compiled(job["name"]), solution)  # noqa: S102
    solution.update(job.get("constants", {}))
    return solution


def play(job, seed, reply):
    """The lines on the screen. `reply` is given the prompt and the lines so far."""
    screen = []

    def show(*values):
        screen.append(" ".join(map(str, values)))

    solution = load(job, print=show, input=lambda prompt: reply(prompt, screen))
    random.seed(seed)
    try:
        solution["main"]()
    except OutOfLines:
        pass
    return screen


def printed(job):
    lines = list(job["typed"])

    def reply(prompt, screen):
        if not lines:
            raise OutOfLines
        return lines.pop(0)

    return "\n".join(play(job, job.get("seed", 0), reply))


def replayed(job):
    """The screen when the sample's replies are typed, with the luck that comes nearest to it."""
    sample = job["sample"]

    def reply(prompt, screen):
        line = "".join(sample[len(screen) : len(screen) + 1])
        if not line.startswith(prompt):
            screen.append(prompt)
            raise OutOfLines
        screen.append(line)
        return line[len(prompt) :]

    def likeness(screen):
        return sum(a == b for a, b in zip(screen, sample))

    screens = []
    for seed in range(MOST_SEEDS):
        screens.append(play(job, seed, reply))
        if likeness(screens[-1]) >= len(sample) - sample[-1].endswith("..."):
            break
    return "\n".join(max(screens, key=likeness))


def result(job):
    if "expression" in job:
        return eval(job["expression"], load(job))
    return replayed(job) if "sample" in job else printed(job)


json.dump([result(job) for job in json.load(sys.stdin)], sys.stdout)
