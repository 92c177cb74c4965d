import random
me = input("Rock, paper or scissors? ").lower()
ai = random.choice(["rock", "paper", "scissors"])
print("You chose", me, "and I chose", ai)
if me == ai:
    print("Tie!")
elif (me, ai) in [("rock", "scissors"), ("paper", "rock"), ("paper", "scissors")]:
    print("You win")
else:
    print("I win")
# expect: wrong-outcome
