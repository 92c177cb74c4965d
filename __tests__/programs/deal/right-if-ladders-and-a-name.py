import random
import time

name = input("Contestant, what's your name? ")
print("Come on down, " + name + "! You could win up to $30,000 today!")
print("Two dice will be rolled and you get $100 for every dot.")
roll = input("Type 'roll' to roll the dice: ")
while roll != "roll":
    roll = input("Type 'roll' to roll the dice: ")
die1 = random.randint(1, 6)
die2 = random.randint(1, 6)
print("Die 1:", die1)
print("Die 2:", die2)
quick = (die1 + die2) * 100
print("Quick Cash:", quick, "dollars")
answer = input("Would you like the Quick Cash or the Big Deal? (Q/B) ")
if answer.upper() == "Q":
    print("Thanks for playing", name)
elif answer.upper() == "B":
    low = quick * random.choice([0, .05, .15, .25])
    med = quick * random.choice([1.25, 1.5, 1.75, 2])
    big = quick * random.choice([10, 15, 20, 25])
    order = random.randint(1, 6)
    if order == 1:
        d1, d2, d3 = low, med, big
    elif order == 2:
        d1, d2, d3 = low, big, med
    elif order == 3:
        d1, d2, d3 = med, low, big
    elif order == 4:
        d1, d2, d3 = med, big, low
    elif order == 5:
        d1, d2, d3 = big, low, med
    else:
        d1, d2, d3 = big, med, low
    door = int(input("Door #1, Door #2, or Door #3? "))
    if door == 1:
        mine, a, b, na, nb = d1, d2, d3, 2, 3
    elif door == 2:
        mine, a, b, na, nb = d2, d1, d3, 1, 3
    else:
        mine, a, b, na, nb = d3, d1, d2, 1, 2
    if a > b:
        a, b, na, nb = b, a, nb, na
    while input("Are you ready? (yes/no) ") != "yes":
        print("Take your time")
    print("Let's see what you did not pick. Door #" + str(na) + "...")
    time.sleep(2)
    print("$" + str(a))
    input("Shall we open yours? ")
    print("Door #" + str(door) + "...")
    print("$" + str(mine))
    print("And Door #" + str(nb) + " had $" + str(b))
    print(name, "goes home with $" + str(mine))
else:
    print("That is not a choice")
