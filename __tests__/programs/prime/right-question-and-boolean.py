def isPrime(x):
    if x < 2:
        return False
    for d in range(2, int(x ** .5) + 1):
        if not x % d:
            return False
    return True

print("Enter no.")
x = int(input())
print("Is", x, "prime?", isPrime(x))
