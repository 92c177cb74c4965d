n = int(input("Number? "))
d = []
for i in range(1, int(n ** 0.5) + 1):
    if n % i == 0:
        d += [i, n // i]
print("The divisors are", sorted(d))
# expect: wrong-answer
