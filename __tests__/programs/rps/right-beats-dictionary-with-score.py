import random

beats = {"rock": "scissors", "scissors": "paper", "paper": "rock"}
wins = losses = 0
while True:
    me = input("rock, paper or scissors? (quit to stop) ").lower().strip()
    if me == "quit":
        break
    if me not in beats:
        print("huh?")
        continue
    cpu = random.choice(list(beats))
    print(f"You chose {me}, computer chose {cpu}.")
    if me == cpu:
        print("It's a tie!")
    elif beats[me] == cpu:
        print("You win!")
        wins += 1
    else:
        print("You lose!")
        losses += 1
print("Final score: you", wins, "computer", losses)
