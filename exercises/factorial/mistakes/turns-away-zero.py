"""0! is defined: it is 1"""

import math

n = int(input("Enter a whole number: "))
if n > 0:
    print(math.factorial(n))
else:
    print("The number must be positive.")
