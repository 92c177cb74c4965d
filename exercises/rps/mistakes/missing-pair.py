"""no branch covers this pair of throws"""

import random

THROWS = ["rock", "paper", "scissors"]
yours = input("Rock, paper or scissors? ")
mine = random.choice(THROWS)
print("The computer chose", mine)
if yours == mine:
    print("A draw")
elif yours[0] + mine[0] in ("rs", "pr", "sp"):
    print("You win")
elif yours[0] + mine[0] in ("rp", "ps"):
    print("You lose")
