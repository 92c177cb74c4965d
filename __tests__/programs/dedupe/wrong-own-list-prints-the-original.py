a = [1, 1, 2, 3]
b = list(set(a))
print(a)
# expect: input-unchanged
