n = int(input("Pick a number: "))
divisors = [d for d in range(1, n + 1) if n % d == 0]
print("Prime!" if len(divisors) == 2 else "Not prime!")
