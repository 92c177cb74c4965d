import random, sys, time
def slow(t):
    for c in t:
        sys.stdout.write(c); sys.stdout.flush(); time.sleep(.03)
    print()
slow("Welcome to the 2024 season of LET'S MAKE A DEAL")
n = input("Name please: ")
city = input("Where are you from? ")
slow("OK " + n + " from " + city + ", press ENTER to roll")
input()
d = [random.randint(1,6), random.randint(1,6)]
words = "zero one two three four five six".split()
qc = sum(d)*100
slow("A " + words[d[0]] + " and a " + words[d[1]])
c = input("Type 1 to keep your $" + str(qc) + " or 2 for the BIG DEAL: ")
while c != "1" and c != "2":
    c = input("Please type 1 or 2: ")
if c == "1":
    slow("Bye"); sys.exit()
L = random.choice([0,.05,.15,.25])*qc; M = random.choice([1.25,1.5,1.75,2])*qc; H = random.choice([10,15,20,25])*qc
door1, door2, door3 = random.sample([L,M,H],3)
p = input("Pick a door (1/2/3) ")
while p not in "123" or p == "":
    p = input("Try again: ")
r = input("Ready (y/n)? ")
if p == "1": a,b,me = door2,door3,door1
elif p == "2": a,b,me = door1,door3,door2
else: a,b,me = door1,door2,door3
slow("You did NOT win $%.2f" % min(a,b))
input("Press Enter")
slow("You win $%.2f" % me)
slow("You missed out on $%.2f" % max(a,b))
