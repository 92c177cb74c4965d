import random

beats = {"rock": "scissors", "scissors": "paper", "paper": "rock"}
short = {"r": "rock", "p": "paper", "s": "scissors"}
history = []
wins = losses = 0
while True:
    if history:
        likely = max(beats, key=history.count)
        cpu = [k for k in beats if beats[k] == likely][0]
    else:
        cpu = random.choice(list(beats))
    me = input("rock, paper, scissors or quit? ").lower()
    me = short.get(me, me)
    if me == "quit":
        break
    if me not in beats:
        print("huh?")
        continue
    history.append(me)
    print(f"You chose {me}, the computer chose {cpu}.")
    if me == cpu:
        print("It's a tie!")
    elif beats[me] == cpu:
        print("You win!")
        wins += 1
    else:
        print("You lose!")
        losses += 1
print(f"Final score: you {wins}, computer {losses}")
