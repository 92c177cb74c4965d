from collections import Counter

items = []
entry = input("Enter an item (blank to finish): ")
while entry != "":
    items.append(entry)
    entry = input("Enter an item (blank to finish): ")

counts = Counter(items)
final = [i for i in items if counts[i] == 1]
print("Here is the list with no duplicates")
print(final)
# expect: wrong-answer, usual-mistake
