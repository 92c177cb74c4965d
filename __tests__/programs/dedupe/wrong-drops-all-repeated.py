def unique(things):
    return [t for t in things if things.count(t) == 1]

things = []
size = int(input("How many elements? "))
while len(things) < size:
    things.append(input("Enter element: "))
print("With the duplicates removed you get", unique(things))
# expect: wrong-answer, usual-mistake
