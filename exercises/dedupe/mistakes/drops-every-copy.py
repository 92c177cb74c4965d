"""every copy of a repeated item is dropped, where one should stay"""

items = input("Enter a list: ").split()
print([item for item in items if items.count(item) == 1])
