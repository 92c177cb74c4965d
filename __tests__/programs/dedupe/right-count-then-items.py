n = int(input("How many items are in your list? "))
stuff = []
for i in range(n):
    stuff.append(input("Item %d: " % (i + 1)))
clean = list(dict.fromkeys(stuff))
print("Here is your new list: " + ", ".join(clean))
print("I removed %d duplicate(s)." % (len(stuff) - len(clean)))
