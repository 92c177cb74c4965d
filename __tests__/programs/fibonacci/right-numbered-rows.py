def f(n):
    if n < 3:
        return 1
    return f(n-1) + f(n-2)

print("Project 8: Fibonacci")
for k in range(1, 16):
    print("Term {:>2}: {}".format(k, f(k)))
