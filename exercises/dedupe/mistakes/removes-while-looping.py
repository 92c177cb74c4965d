"""some repeats are skipped, as when items are removed from a list while looping over it"""

items = input("Enter a list: ").split()
for item in items:
    if items.count(item) > 1:
        items.remove(item)
print(items)
