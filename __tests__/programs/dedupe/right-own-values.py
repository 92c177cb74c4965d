a = [1, 1, 2, 3, 5, 5, 8]
print(list(set(a)))
