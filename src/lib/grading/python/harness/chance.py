"""Makes chance repeatable, reports each draw, and lets the grader force the first ones."""

from __future__ import annotations

import random
import sys

from harness.wire import grader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

MOST_DRAWS = 1000
LARGEST_SIZE = 2**53
# A seed that is this close to the time, in seconds, was read from the clock.
CLOCK_SEED_DISTANCE = 1000

real_seed: Callable[..., None] = random.Random.seed
real_below: Callable[..., int] = vars(random.Random)["_randbelow"]


class Chance:
    def __init__(self) -> None:
        self.seed = self.seeds = self.drawn = 0
        self.forced: list[int] = []


chance = Chance()


def begin(seed: int, forced: list[int]) -> None:
    chance.seed, chance.forced, chance.seeds, chance.drawn = seed, forced, 0, 0
    del grader.draws[:]
    random.seed(seed)
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed(seed)


def below(generator: random.Random, size: int) -> int:
    """`randint`, `randrange`, `choice`, `shuffle` and `sample` all come down to this."""
    value = real_below(generator, size)
    if chance.drawn < len(chance.forced) and size > 0:
        value = chance.forced[chance.drawn] % size
    if chance.drawn < MOST_DRAWS:
        grader.draws.append((min(size, LARGEST_SIZE), min(value, LARGEST_SIZE)))
    chance.drawn += 1
    return value


def is_from_clock(value: object) -> bool:
    now = sys.modules["time"].time()
    return isinstance(value, (int, float)) and any(
        (now - CLOCK_SEED_DISTANCE) * unit < value < (now + CLOCK_SEED_DISTANCE) * unit
        for unit in (1, 10**3, 10**9)
    )


def seed(generator: random.Random, a: object = None, *more: object, **named: object) -> None:
    if a is None or is_from_clock(a):
        chance.seeds += 1
        a = chance.seeds * 2**32 + chance.seed
    real_seed(generator, a, *more, **named)


def evenly(real_choices: Callable[..., list[object]]) -> Callable[..., list[object]]:
    def choices(
        generator: random.Random, population: Sequence[object], *weights: object, **named: int
    ) -> list[object]:
        if weights or set(named) - {"k"}:
            return real_choices(generator, population, *weights, **named)
        return [generator.choice(population) for _ in range(named.get("k", 1))]

    return choices


def steer() -> None:
    kind, shared = random.Random, vars(random)["_inst"]
    setattr(kind, "seed", seed)
    vars(random).update(seed=shared.seed)
    # Python 2 draws through `random()`, which has no size.
    if sys.version_info[0] > 2:
        setattr(kind, "_randbelow", below)
        # `secrets` draws from one of these, which it makes when it is imported.
        vars(random).update(SystemRandom=type("SystemRandom", (kind,), {"_randbelow": below}))
    if hasattr(kind, "choices"):
        setattr(kind, "choices", evenly(kind.choices))
        vars(random).update(choices=shared.choices)
