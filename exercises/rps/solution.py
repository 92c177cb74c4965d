import random

THROWS = ["rock", "paper", "scissors"]
BEATS = {"rock": "scissors", "scissors": "paper", "paper": "rock"}


def outcome(yours: str, mine: str) -> str:
    if yours == mine:
        return "It is a draw."
    if BEATS[yours] == mine:
        return "You win!"
    return "You lose."


def main() -> None:
    while True:
        yours = input("Rock, paper or scissors (or quit)? ").strip().lower()
        if yours == "quit":
            break
        if yours in THROWS:
            mine = random.choice(THROWS)
            print(f"The computer chose {mine}.")
            print(outcome(yours, mine))
        else:
            print("That is not a throw.")


if __name__ == "__main__":
    main()
