n = int(input("Enter number: "))
for i in range(1, 11):
    if n % i == 0:
        print(n, "is divisible by", i)
# expect: wrong-answer
