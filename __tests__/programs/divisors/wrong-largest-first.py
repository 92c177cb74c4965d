n = int(input("Your number: "))
for i in range(1, n + 1):
    if n % i == 0:
        print(n // i, end=" ")
# expect: wrong-answer
