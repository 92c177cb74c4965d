import time
print("~~~ 1 2 3 FIBONACCI ~~~")
def fib(n):
    return 1 if n < 3 else fib(n - 1) + fib(n - 2)
for i in range(1, 16):
    print(fib(i), end=" ... ")
    time.sleep(1)
input("\nPress any key to close")
