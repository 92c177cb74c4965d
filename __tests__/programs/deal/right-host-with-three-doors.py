import random

print("Welcome to Let's Make a Deal!")
input("Press Enter to roll the dice")
d1, d2 = random.randint(1, 6), random.randint(1, 6)
cash = (d1 + d2) * 100
print(f"You rolled {d1} and {d2}. Your quick cash is ${cash}")
choice = ""
while choice not in ("keep", "deal"):
    choice = input("keep or deal? ").lower()
if choice == "keep":
    print(f"Enjoy your ${cash}. Goodbye!")
else:
    doors = [cash * random.choice([0, 0.05, 0.15, 0.25]),
             cash * random.choice([1.25, 1.5, 1.75, 2]),
             cash * random.choice([10, 15, 20, 25])]
    random.shuffle(doors)
    pick = ""
    while pick not in ("1", "2", "3"):
        pick = input("Door 1, 2 or 3? ")
    mine = int(pick) - 1
    input("Are you ready? ")
    low, high = sorted([i for i in range(3) if i != mine], key=lambda i: doors[i])
    print(f"Door {low + 1} had ${doors[low]:,.0f}")
    input("Press Enter to open your door")
    print(f"Your door has ${doors[mine]:,.0f}")
    input("Press Enter to see the last door")
    print(f"Door {high + 1} had ${doors[high]:,.0f}. You take home ${doors[mine]:,.0f}!")
