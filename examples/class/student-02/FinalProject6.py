import math

n = int(input("Number? "))
prime = n > 1
for d in range(2, math.ceil(math.sqrt(abs(n)))):
    if n % d == 0:
        prime = False
if prime:
    print(n, "is prime")
else:
    print(n, "is not prime")
