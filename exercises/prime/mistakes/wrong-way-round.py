"""its answers are the wrong way round"""

def is_prime(n):
    return any(n % divisor == 0 for divisor in range(2, n))


n = int(input("Enter a whole number: "))
print(n, "is prime" if is_prime(n) else "is not prime")
