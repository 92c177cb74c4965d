def f(n):
    if n < 0:
        return "Not possible!"
    return 1 if n < 2 else n*f(n-1)
print("Result:", f(int(input())))
