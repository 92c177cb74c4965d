n = int(input("Enter a number: "))
print("Divisors of", n)
for i in range(1, n):
    if n % i == 0:
        print(i)
# expect: wrong-answer
