n = int(input("Number: "))
f = 1
for i in range(1, n):
    f *= i
print("The factorial of", n, "is", f)
# expect: wrong-answer, usual-mistake
