number = int(input("Which number? "))
print("Divisors:", [n for n in range(1, number + 1) if number % n == 0])
