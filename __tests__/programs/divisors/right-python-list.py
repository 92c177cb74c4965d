n = int(input("Enter a number: "))
print("The divisors of", n, "are", [i for i in range(1, n + 1) if n % i == 0])
