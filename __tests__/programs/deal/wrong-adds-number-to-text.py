import random
print("Welcome to Lets Make a Deal!!")
input("Press enter for roll the dices")
quick = (random.randint(1, 6) + random.randint(1, 6)) * 100
print("Your quick cash is $", quick)
if input("Type keep or deal: ").lower() == "keep":
    print("Goodbye!")
else:
    d = [quick * random.choice([0, .05, .15, .25]), quick * random.choice([1.25, 1.5, 1.75, 2]), quick * random.choice([10, 15, 20, 25])]
    random.shuffle(d)
    pick = int(input("Pick door 1, 2 or 3: "))
    input("Ready?")
    mine = d.pop(pick - 1)
    print("One of other doors has $", min(d))
    input("Press enter to open yours")
    print("You have $", mine)
    print("Last door had $", max(d))
    print("You take home $" + mine)
# expect: crash, text-plus-number
