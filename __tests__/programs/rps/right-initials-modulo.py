import random
names = ["Rock", "Paper", "Scissors"]
last = random.randint(0, 2)
playing = True
while playing:
    comp = (last + 1) % 3   # people usually throw the same thing twice
    pick = input("(R)ock (P)aper or (S)cissors: ").strip().upper()[:1]
    if pick not in ("R", "P", "S"):
        print("Pick R, P or S")
        continue
    p = "RPS".index(pick)
    last = p
    print("Computer: " + names[comp])
    print("Player: " + names[p])
    if p == comp:
        print("Draw")
    elif (p - comp) % 3 == 1:
        print("Player wins")
    else:
        print("Computer wins")
    playing = input("Play again? (y/n): ").lower().startswith("y")
