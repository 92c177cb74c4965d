a = [1, 1, 2, 3, 5, 8]
b = [1, 2, 3, 4, 4, 5]
def u(x): return list(set(x))
print(u(a))
print(u(b))
