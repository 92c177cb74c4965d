"""it prints the duplicates, not the list without them"""

items = input("Enter a list: ").split()
print(sorted({item for item in items if items.count(item) > 1}))
