items = [8, 8, 2, 5, 2, 9]
del items[0]
items.remove(2)
print(items)
# expect: crash
