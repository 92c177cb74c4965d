from math import sqrt, ceil

def prime(x):
    if x <= 1:
        return False
    # only have to go up to the square root
    for n in range(2, ceil(sqrt(x))):
        if x % n == 0:
            return False
    return True

x = int(input("Enter an integer: "))
print(f"Is {x} a prime? {'Yes' if prime(x) else 'No'}")
# expect: wrong-answer, usual-mistake
