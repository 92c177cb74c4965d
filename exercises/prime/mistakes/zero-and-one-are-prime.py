"""numbers below 2 are not prime, and need a test of their own"""

def is_prime(n):
    for divisor in range(2, n):
        if n % divisor == 0:
            return False
    return True


n = int(input("Enter a whole number: "))
print(n, "is prime" if is_prime(n) else "is not prime")
