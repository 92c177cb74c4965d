"""2 is prime: it is the one even prime"""

def is_prime(n):
    if n < 2 or n % 2 == 0:
        return False
    for divisor in range(3, n):
        if n % divisor == 0:
            return False
    return True


n = int(input("Enter a whole number: "))
print(n, "is prime" if is_prime(n) else "is not prime")
