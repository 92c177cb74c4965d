"""the number divides itself, and range(1, number) stops before it"""

number = int(input("Which number? "))
print([n for n in range(1, number) if number % n == 0])
