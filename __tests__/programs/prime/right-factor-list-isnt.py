n = int(input("gimme a number "))
factors = []
i = 1
while i * i <= n:
    if n % i == 0:
        factors.append(i)
        if i != n // i:
            factors.append(n // i)
    i += 1
factors.sort()
print("factors:", factors)
if len(factors) == 2:
    print("so its prime")
else:
    print("so it isn't prime")
