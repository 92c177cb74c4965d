from math import sqrt, ceil

def check(n):
    if n < 2:
        return False
    if n % 2 == 0:
        return n == 2
    for d in range(3, ceil(sqrt(n)), 2):
        if n % d == 0:
            return False
    return True

while True:
    n = int(input("Number: "))
    print(n, "is a prime number" if check(n) else "is NOT a prime number")
    if input("Check another? (y/n) ") != "y":
        break
# expect: wrong-answer
