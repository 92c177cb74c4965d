import random

print("RULES")
print("Low door: 0, 0.05, 0.15 or 0.25 times your cash")
print("Medium door: 1.25, 1.5, 1.75 or 2 times your cash")
print("Big door: 10, 15, 20 or 25 times your cash")
print("So $500 might become $75, $875 or $7,500")
start = input("Do you want to play? ")
if start.lower() in ["yes", "y"]:
    input("Roll the first die ")
    one = random.randint(1, 6)
    print(one)
    input("Roll the second die ")
    two = random.randint(1, 6)
    print(two)
    cash = 100 * (one + two)
    print("You have", cash)
    deal = input("Deal or no deal? ")
    if deal.lower() == "deal":
        prizes = [cash * random.choice([0, 5, 15, 25]) // 100, cash * random.choice([125, 150, 175, 200]) // 100,
                  cash * random.choice([10, 15, 20, 25])]
        doors = dict(zip("ABC", random.sample(prizes, 3)))
        pick = input("Door A, B or C? ").upper()
        others = sorted([d for d in "ABC" if d != pick], key=doors.get)
        for d in others[0], pick, others[1]:
            input("...")
            print("Door", d, "=", doors[d])
        print("Your prize:", doors[pick])
    else:
        print("No deal! You get", cash)
