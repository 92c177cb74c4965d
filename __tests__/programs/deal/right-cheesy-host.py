import random
print("$$$ LETS MAKE A DEAL $$$")
input("hit enter to roll them dice ")
a, b = random.randint(1, 6), random.randint(1, 6)
cash = (a + b) * 100
print("a", a, "and a", b, "!! thats $" + str(cash), "quick cash baby")
c = ""
while c not in ("keep", "deal"):
    c = input("keep or deal? ").lower().strip()
if c == "keep":
    print("boooring. goodbye, enjoy ur $" + str(cash))
    exit()
doors = [round(cash * random.choice(m)) for m in ([0, .05, .15, .25], [1.25, 1.5, 1.75, 2], [10, 15, 20, 25])]
random.shuffle(doors)
print("[ 1 ] [ 2 ] [ 3 ]")
p = ""
while p not in ("1", "2", "3"):
    p = input("which door 1, 2 or 3? ").strip()
p = int(p) - 1
input("are you READY? ")
o = sorted([i for i in range(3) if i != p], key=lambda i: doors[i])
print("door", o[0] + 1, "had $" + str(doors[o[0]]))
input("press enter to open your door ")
print("your door has $" + str(doors[p]))
input("(enter) ")
print("and door", o[1] + 1, "had $" + str(doors[o[1]]))
print("you take home $" + str(doors[p]))
