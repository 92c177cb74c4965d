"""no number comes out prime, as when 1 or the number itself is tried as a divisor"""

def is_prime(n):
    if n < 2:
        return False
    for divisor in range(2, n + 1):
        if n % divisor == 0:
            return False
    return True


n = int(input("Enter a whole number: "))
print(n, "is prime" if is_prime(n) else "is not prime")
