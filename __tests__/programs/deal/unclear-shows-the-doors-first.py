import random
a, b = random.randint(1, 6), random.randint(1, 6)
cash = (a + b) * 100
print("Dice:", a, b, "Cash: $" + str(cash))
if input("keep or deal? ") == "deal":
    doors = [cash * random.choice(t) for t in ([0, .05, .15, .25], [1.25, 1.5, 1.75, 2], [10, 15, 20, 25])]
    random.shuffle(doors)
    print("DEBUG", doors)
    n = int(input("Door? ")) - 1
    low, high = sorted({0, 1, 2} - {n}, key=lambda i: doors[i])
    print("Door", low + 1, "has", doors[low])
    if input("Switch? (y/n) ") == "y":
        n, high = high, n
    print("Door", n + 1, "has", doors[n])
    print("Door", high + 1, "has", doors[high])
