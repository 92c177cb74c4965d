import math

n = int(input("Number: "))
if n >= 0:
    print("The factorial of", math.factorial(n), "is", n)
# expect: numbers-swapped
