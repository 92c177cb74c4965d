from random import *
print("Let's Make a Deal")
go = input("Roll the dice? (yes/no) ")
if go == "yes":
    a = randint(1,6); b = randint(1,6)
    print("You rolled", a+b)
    q = (a+b)*100
    print("Would you like to take $", q, "and leave, or go for the Big Deal?")
    x = input("Enter 'Quick Cash' or 'Big Deal': ")
    if x == "Quick Cash":
        print("Here is your money. Goodbye")
    elif x == "Big Deal":
        v = [q*choice([0,.05,.15,.25]), q*choice([1.25,1.5,1.75,2]), q*choice([10,15,20,25])]
        shuffle(v)
        s = input("Choose 'Door 1', 'Door 2' or 'Door 3': ")
        i = {"Door 1":0, "Door 2":1, "Door 3":2}[s]
        mine = v.pop(i); v.sort()
        input("Ready? ")
        print("The smaller one: $", v[0]); input("Enter for yours "); print("Yours: $", mine); print("The other: $", v[1])
