def fib(n):
    if n == 1 or n == 2:
        return 1
    else:
        return fib(n - 1) + fib(n - 2)

for n in range(1, 16):
    print(fib(n), end=" ")
print("...and so on")
