n = int(input("n = "))
while n < 0:
    print("n has to be 0 or more")
    n = int(input("n = "))

total = 1
parts = []
for i in range(n, 0, -1):
    total *= i
    parts.append(str(i))
if n < 2:
    print(f"{n}! = {total}")
else:
    print(f"{n}! = {' x '.join(parts)} = {total}")
