n = int(input("Which number? "))
while n < 1:
    n = int(input("It has to be 1 or more: "))
for i in range(1, n + 1):
    if n % i == 0:
        print(f"{i} ({n} / {i} = {n // i})")
