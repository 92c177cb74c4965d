from random import randint, choice, shuffle

FACES = {1: ["     ", "  o  ", "     "], 2: ["o    ", "     ", "    o"], 3: ["o    ", "  o  ", "    o"],
         4: ["o   o", "     ", "o   o"], 5: ["o   o", "  o  ", "o   o"], 6: ["o   o", "o   o", "o   o"]}


def draw(doors, opened):
    print("+--------+ " * 3)
    print("".join(f"| Door {n + 1} | " for n in range(3)))
    print("".join(f"|{('$' + str(doors[n]) if n in opened else '?'):^8}| " for n in range(3)))
    print("+--------+ " * 3)


input("[Enter] rolls the dice")
a, b = randint(1, 6), randint(1, 6)
for row in range(3):
    print("|" + FACES[a][row] + "| |" + FACES[b][row] + "|")
cash = (a + b) * 100
print(f"That makes ${cash}!")
print("1) Take the money")
print("2) Try the doors")
if input("> ") == "1":
    print("See you!")
    quit()
doors = [round(cash * choice(m)) for m in ((0, .05, .15, .25), (1.25, 1.5, 1.75, 2), (10, 15, 20, 25))]
shuffle(doors)
draw(doors, [])
mine = int(input("> ")) - 1
rest = sorted((n for n in range(3) if n != mine), key=lambda n: doors[n])
input("Ready?")
draw(doors, rest[:1])
input("Now yours...")
draw(doors, [rest[0], mine])
input("And the last...")
draw(doors, [0, 1, 2])
print(f"You won ${doors[mine]}")
