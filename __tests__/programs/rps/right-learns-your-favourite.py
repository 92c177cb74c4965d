import random
beats = {"rock": "scissors", "scissors": "paper", "paper": "rock"}
hist = []
w = l = 0
while True:
    if hist:
        fav = max(hist, key=hist.count)
        cpu = [k for k in beats if beats[k] == fav][0]
    else:
        cpu = random.choice(list(beats))
    me = input("rock paper scissors SHOOT (or quit): ").lower().strip()
    if me == "quit":
        break
    me = {"r": "rock", "p": "paper", "s": "scissors"}.get(me, me)
    if me not in beats:
        print("thats not a thing")
        continue
    hist.append(me)
    print("u threw", me, "and i threw", cpu)
    if me == cpu:
        print("tie, boring")
    elif beats[me] == cpu:
        w += 1
        print("you win... hacker")
    else:
        l += 1
        print("you lose haha get rekt")
    print("you", w, "- me", l)
