import random
car = random.randint(1, 3)
pick = int(input("Pick a door, 1, 2 or 3: "))
goat = random.choice([d for d in (1, 2, 3) if d not in (car, pick)])
print("Door", goat, "has a goat")
if input("Switch? (y/n) ") == "y":
    pick = 6 - pick - goat
print("You win the car!" if pick == car else "You get a goat")
# expect: other-game
