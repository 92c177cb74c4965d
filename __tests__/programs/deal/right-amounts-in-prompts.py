import random
x = input("Welcome!!! Press enter to roll ")
d = random.choice([1, 2, 3, 4, 5, 6]) + random.choice([1, 2, 3, 4, 5, 6])
c = d * 100
x = input("You got a " + str(d) + " so thats $" + str(c) + ". Type K to keep it or D to go for the big deal ")
if x == "K":
    print("bye")
if x == "D":
    l = [0, .05, .15, .25][random.randint(0, 3)]
    m = [1.25, 1.5, 1.75, 2][random.randint(0, 3)]
    b = [10, 15, 20, 25][random.randint(0, 3)]
    left = [l, m, b]
    doors = []
    while left:
        doors.append(int(left.pop(random.randrange(len(left))) * c))
    p = input("door 1 door 2 or door 3 ")
    mine = doors.pop(int(p) - 1)
    x = input("r u ready ")
    x = input("one of the doors you didnt pick had $" + str(min(doors)) + " press enter to see yours ")
    x = input("you got $" + str(mine) + "!!! ")
    print("the other one was $" + str(max(doors)))
