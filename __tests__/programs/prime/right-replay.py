while True:
    n = int(input("Enter a number (0 to quit): "))
    if n == 0:
        break
    divisors = 0
    for d in range(1, n + 1):
        if n % d == 0:
            divisors += 1
    print("prime" if divisors == 2 else "not prime")
