import random

input("Hit enter to roll two dice!")
money = (random.randint(1, 6) + random.randint(1, 6)) * 100
print("Quick cash: $" + str(money))
if input("Type keep or deal: ") == "keep":
    print("Goodbye, you leave with $" + str(money))
else:
    prizes = [money * random.choice([0, .05, .15, .25]),
              money * random.choice([1.25, 1.5, 1.75, 2]),
              money * random.choice([10, 15, 20, 25])]
    random.shuffle(prizes)
    door = input("Pick door 1, 2 or 3: ")
    input("Ready? ")
    won = prizes.pop(door - 1)
    print("One of the other doors had $" + str(min(prizes)))
    input("Open your door!")
    print("The last door had $" + str(max(prizes)) + " and you win $" + str(won))
# expect: crash, input-is-text
