"""removing from a list while looping over it skips items: build a new list"""

items = input("Enter a list: ").split()
for item in items:
    if items.count(item) > 1:
        items.remove(item)
print(items)
