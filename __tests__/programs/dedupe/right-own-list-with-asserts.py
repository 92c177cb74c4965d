def u(x):
    return sorted(set(x))
assert u([1, 1, 2]) == [1, 2]
print(u([5, 3, 5, 9]))
