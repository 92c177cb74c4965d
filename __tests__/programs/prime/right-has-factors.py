n = int(input("n: "))
fs = [d for d in range(2, n) if n % d == 0]
if n < 2: print("Numbers under 2 are not prime")
elif fs:
    for d in fs: print(n, "is divisible by", d)
    print("so it is not a prime number")
else: print("Prime number!")
