"""the random choice is among two values, not three"""

import random

THROWS = ["rock", "paper", "scissors"]
yours = input("Rock, paper or scissors? ")
mine = THROWS[random.randrange(2)]
print("The computer chose", mine)
print(["A draw", "You win", "You lose"][(THROWS.index(yours) - THROWS.index(mine)) % 3])
