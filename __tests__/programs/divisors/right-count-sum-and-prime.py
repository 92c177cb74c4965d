n = int(input("Pick a positive whole number: "))
d = [i for i in range(1, n + 1) if n % i == 0]
print("Divisors:", ", ".join(map(str, d)))
print("There are", len(d), "of them and they add up to", sum(d))
if len(d) == 2:
    print(n, "is prime!")
