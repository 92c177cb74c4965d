import math
n = int(input("Enter n: "))
for i in range(0, n+1):
    print("The factorial of", i, "is", math.factorial(i))
