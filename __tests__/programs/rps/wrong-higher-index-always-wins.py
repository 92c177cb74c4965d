import random

options = ["rock", "paper", "scissors"]
player = input("Enter rock, paper or scissors: ").lower()
computer = random.choice(options)
print("You picked " + player)
print("The computer picked " + computer)
if player == computer:
    print("Draw")
elif options.index(player) > options.index(computer):
    print("You win")
else:
    print("You lose")
# expect: wrong-outcome
