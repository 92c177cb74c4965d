import random
beats = {"r": "s", "p": "r", "s": "p"}
full = {"r": "rock", "p": "paper", "s": "scissors"}
wins = losses = 0
while True:
    me = input("(r)ock, (p)aper, (s)cissors or q to quit: ")
    if me == "q":
        break
    ai = random.choice("rps")
    print("The computer chose", full[ai])
    if me == ai:
        print("Draw.")
    elif beats[me] == ai:
        wins += 1
        print("You win!")
    else:
        losses += 1
        print("You lose!")
    print("Player wins:", wins, "Computer wins:", losses)
