n = int(input("How many? "))
items = [input("Item: ") for _ in range(n)]
print([x for i, x in enumerate(items) if i == 0 or items[i - 1] != x])
# expect: input-unchanged, usual-mistake
