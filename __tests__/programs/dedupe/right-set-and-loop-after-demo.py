def with_loop(a):
    b = []
    [b.append(i) for i in a if i not in b]
    return b
def with_set(a):
    return set(a)

a = [1, 1, 2, 3, 5, 8, 8]
print("example", a, "becomes", with_loop(a))
a = input("Enter elements seperated by space ").split()
print("using loop", with_loop(a))
print("using set", with_set(a))
