import random
input("Press Enter to roll the dice")
cash = (random.randint(1, 6) + random.randint(1, 6)) * 100
print("Your quick cash is $" + str(cash))
if input("Do you want to keep it or make a deal? (keep/deal) ") == "keep":
    print("Goodbye!")
else:
    doors = [cash * random.choice(m) for m in ([0, .05, .15, .25], [1.25, 1.5, 1.75, 2], [10, 15, 20, 25])]
    random.shuffle(doors)
    mine = int(input("Pick door 1, 2 or 3: ")) - 1
    input("Are you ready? ")
    low, high = sorted((d for d in range(3) if d != mine), key=lambda d: doors[d])
    print("Door", low + 1, "had", doors[low])
    input("Press Enter to open your door")
    print("Door", high + 1, "had", doors[high], "and you take home", doors[mine])
