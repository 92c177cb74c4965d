n = int(input("Number: "))
found = []
for d in range(1, n + 1):
    if n % d == 0:
        print(d)
        found.append(d)
print(found)
