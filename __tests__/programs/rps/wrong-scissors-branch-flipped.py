import random
print("Rock Paper Scissors!!")
while True:
    computer = random.choice(["rock", "paper", "scissors"])
    player = input("Your move (or quit): ").lower()
    if player == "quit":
        break
    print("You played", player, "and the computer played", computer)
    if player == computer:
        print("Tie game")
    elif player == "rock":
        print("You win" if computer == "scissors" else "You lose")
    elif player == "paper":
        print("You win" if computer == "rock" else "You lose")
    elif player == "scissors":
        print("You win" if computer == "rock" else "You lose")
    else:
        print("check your spelling")
# expect: wrong-outcome
