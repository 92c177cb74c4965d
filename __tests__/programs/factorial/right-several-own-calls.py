import math
def f(n):
    return math.factorial(n)
print(f(4))
print(f(5))
print(f(0))
