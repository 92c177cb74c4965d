"""it answers as if only 2 were tried as a divisor: say "prime" only after all are tried"""

def is_prime(n):
    if n < 2:
        return False
    for divisor in range(2, n):
        if n % divisor == 0:
            return False
        return True
    return True


n = int(input("Enter a whole number: "))
print(n, "is prime" if is_prime(n) else "is not prime")
