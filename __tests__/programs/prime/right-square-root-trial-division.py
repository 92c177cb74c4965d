import math

def is_prime(n):
    if n < 2:
        return False
    for d in range(2, math.isqrt(n) + 1):
        if n % d == 0:
            return False
    return True

n = int(input("Enter a number to check: "))
print("Is {} prime? {}".format(n, is_prime(n)))
