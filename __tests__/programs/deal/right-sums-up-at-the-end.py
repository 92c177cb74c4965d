import random
total = 0
for i in range(2):
    d = random.randint(1, 6)
    print("Roll", i + 1, "is", d)
    total += d
cash = total * 100
print("quick cash $", cash)
choice = int(input("Enter 0 to walk away or 1 to make a deal: "))
if choice == 1:
    doors = [cash * random.choice([0, .05, .15, .25]), cash * random.choice([1.25, 1.5, 1.75, 2]), cash * random.choice([10, 15, 20, 25])]
    random.shuffle(doors)
    pick = int(input("Which door do you want? "))
    sure = input("Is that your final answer? ")
    rest = [doors[i] for i in range(3) if i != pick - 1]
    print("You picked door", pick, "but first, door", doors.index(min(rest)) + 1, "has $", min(rest))
    input("Now open your door")
    print("Your door has $", doors[pick - 1])
    print("Door 1: $", doors[0], " Door 2: $", doors[1], " Door 3: $", doors[2])
    print("You walk away with $", doors[pick - 1], "instead of $", cash)
else:
    print("You walk away with $", cash)
