print("PRIME OR COMPOSITE?")
n = int(input("number: "))
factors = []
i = 1
while i * i <= n:
    if n % i == 0:
        factors.append(i)
        if i != n // i:
            factors.append(n // i)
    i += 1
factors.sort()
if n < 2:
    print(n, "is neither prime nor composite")
else:
    print("factors:", factors)
    if len(factors) == 2:
        print(n, "is PRIME")
    else:
        print(n, "is COMPOSITE")
