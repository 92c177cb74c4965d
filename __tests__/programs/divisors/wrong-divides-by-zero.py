n = int(input("n: "))
for i in range(n + 1):
    if n % i == 0:
        print(i)
# expect: crash
