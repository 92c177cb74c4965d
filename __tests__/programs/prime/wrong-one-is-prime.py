n = int(input("Number: "))
for i in range(2, n):
    if n % i == 0:
        print(n, "is not prime")
        break
else:
    print(n, "is prime")
# expect: wrong-answer, usual-mistake
