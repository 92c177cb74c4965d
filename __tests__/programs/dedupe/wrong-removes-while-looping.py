items = input("Items: ").split()
print("Original:", items)
for item in items:
    if items.count(item) > 1:
        items.remove(item)
print("New:", items)
# expect: wrong-answer, usual-mistake
