n = int(input("Whole number: "))
ok = n != 0 and n != 1
for d in range(2, int(n ** 0.5) + 1):
    if n % d == 0:
        ok = False
print(n, "is prime" if ok else "is not prime")
# expect: crash
