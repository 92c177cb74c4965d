print("DUPLICATE DESTROYER")
things = input("list pls (commas): ").replace(" ", "").split(",")
print("you gave me", things)
for t in things:
    if things.count(t) > 1:
        things.remove(t)
print("all clean now", things, "have a good one")
# expect: wrong-answer, usual-mistake
