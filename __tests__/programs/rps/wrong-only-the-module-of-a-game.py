import random


def computer_throw():
    return random.choice(["rock", "paper", "scissors"])


def announce(mine, theirs):
    print("Draw" if mine == theirs else "Somebody won")
# expect: never-asks, never-called
