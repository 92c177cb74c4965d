import random
names = ["Rock", "Paper", "Scissors"]
print("1. Rock\n2. Paper\n3. Scissors")
you = int(input("Pick one: ")) - 1
cpu = random.randrange(3)
print(names[you], "vs", names[cpu])
print(["It's a tie", "Player wins", "Computer wins"][(you - cpu) % 3])
