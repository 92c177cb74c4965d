import random

class Game:
    def __init__(self):
        self.dice = (random.randint(1, 6), random.randint(1, 6))
        self.cash = sum(self.dice) * 100
        self.doors = [random.choice(t) for t in ([0, .05, .15, .25], [1.25, 1.5, 1.75, 2], [10, 15, 20, 25])]
        random.shuffle(self.doors)

    def open(self, n):
        input("Press Enter")
        print(f"Door {n + 1}: ${self.cash} x {self.doors[n]} = ${self.cash * self.doors[n]:.0f}")

while True:
    print("1. Play\n2. Rules\n3. Quit")
    option = input("Select an option: ")
    if option == "3":
        break
    if option == "2":
        print("Roll, then keep or deal.")
    if option != "1":
        continue
    g = Game()
    print(f"{g.dice[0]} + {g.dice[1]} = {sum(g.dice)}, so your quick cash is ${g.cash}")
    if input("[K]eep or [D]eal? ").lower()[0] == "k":
        print("Goodbye!")
        continue
    n = int(input("Pick a door: ")) - 1
    low, high = sorted(set(range(3)) - {n}, key=lambda i: g.doors[i])
    g.open(low)
    g.open(n)
    g.open(high)
