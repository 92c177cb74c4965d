import random


def money(x):
    return "${:,.2f}".format(x)


def play():
    multipliers = [random.choice([0, 0.05, 0.15, 0.25]), random.choice([1.25, 1.5, 1.75, 2]),
                   random.choice([10, 15, 20, 25])]
    random.shuffle(multipliers)
    dice = [random.randrange(1, 7) for i in range(2)]
    cash = sum(dice) * 100
    print("You rolled", dice, "for a total of", sum(dice))
    print("Your quick cash is", money(cash))
    if input("Do you want to keep the cash? (y/n): ").lower().startswith("y"):
        print("You keep", money(cash))
        return
    while True:
        try:
            pick = int(input("Choose a door (1-3): "))
            if 1 <= pick <= 3:
                break
        except ValueError:
            pass
        print("Invalid door")
    doors = {n + 1: cash * m for n, m in enumerate(multipliers)}
    won = doors.pop(pick)
    first = min(doors, key=doors.get)
    print(f"You gave up {money(cash)} for door {pick}.")
    input("Are you ready? ")
    print(f"{money(doors.pop(first))} was behind door {first}.")
    input("Press Enter to open your door ")
    print(f"{money(won)} is behind your door!")
    last, amount = doors.popitem()
    print(f"{money(amount)} was behind door {last}.")
    if won > cash:
        print("You made", money(won - cash), "more than the quick cash")
    else:
        print("You lost", money(cash - won))


again = "y"
while again == "y":
    play()
    again = input("Play again? (y/n): ")
print("Bye")
