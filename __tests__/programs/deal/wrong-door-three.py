import random
input("Hit Enter to roll")
cash = random.randint(2, 12) * 100
if input("Type keep or deal: ") == "deal":
    doors = [0, cash * 2, cash * 10]
    print("You win", doors[int(input("Which door, 1, 2 or 3? "))])
# expect: crash
