from __future__ import annotations

import random

LOW = [0, 0.05, 0.15, 0.25]
MEDIUM = [1.25, 1.5, 1.75, 2]
BIG = [10, 15, 20, 25]


def ask(question: str, answers: list[str]) -> str:
    while True:
        answer = input(question).strip().lower()
        if answer in answers:
            return answer
        print("Please answer", " or ".join(answers))


def fill_doors(cash: int) -> dict[int, int]:
    """The dollars behind doors 1, 2 and 3."""
    prizes = [round(cash * random.choice(choices)) for choices in [LOW, MEDIUM, BIG]]
    random.shuffle(prizes)
    return {1: prizes[0], 2: prizes[1], 3: prizes[2]}


def other_doors(doors: dict[int, int], picked: int) -> list[int]:
    """The two doors that were not picked, the one with less behind it first."""
    first, second = [door for door in doors if door != picked]
    if doors[first] < doors[second]:
        return [first, second]
    return [second, first]


def play_doors(cash: int) -> None:
    doors = fill_doors(cash)
    picked = int(ask("Which door: 1, 2 or 3? ", ["1", "2", "3"]))
    poorer, richer = other_doors(doors, picked)
    input("Are you ready? Press Enter.")
    print(f"Behind door {poorer} is ${doors[poorer]}.")
    input("Press Enter to open your door.")
    print(f"Behind door {picked} is ${doors[picked]}.")
    print(f"Behind door {richer} was ${doors[richer]}.")
    print(f"You take home ${doors[picked]}.")


def main() -> None:
    print("Let's Make a Deal!")
    input("Press Enter to roll the dice.")
    first = random.randint(1, 6)
    second = random.randint(1, 6)
    cash = (first + second) * 100
    print(f"You rolled {first} and {second}. Your quick cash is ${cash}.")
    if ask("Do you want to keep it or deal? ", ["keep", "deal"]) == "keep":
        print(f"You take home ${cash}. Goodbye!")
    else:
        play_doors(cash)


if __name__ == "__main__":
    main()
