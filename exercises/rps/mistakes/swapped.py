"""winning and losing are swapped"""

import random

THROWS = ["rock", "paper", "scissors"]
yours = input("Rock, paper or scissors? ")
mine = random.choice(THROWS)
print("The computer chose", mine)
print(["A draw", "You lose", "You win"][(THROWS.index(yours) - THROWS.index(mine)) % 3])
