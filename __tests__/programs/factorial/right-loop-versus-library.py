import math
def fact(n):
    return 1 if n < 2 else n * fact(n - 1)
print("number pls")
n = int(input())
if n >= 0:
    print("mine:", fact(n))
    print("pythons:", math.factorial(n))
    print("same?", fact(n) == math.factorial(n))
else:
    print("no.")
