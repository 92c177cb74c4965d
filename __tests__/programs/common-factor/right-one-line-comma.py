parts = input("Two numbers (like 12,18): ").split(",")
a = int(parts[0])
b = int(parts[1])
for i in range(min(a, b), 0, -1):
    if a % i == 0 and b % i == 0:
        print(i, "is the greatest common factor of", a, "and", b)
        break
