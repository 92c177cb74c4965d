n = int(input("Number: "))
f = 1
for i in range(1, n + 1):
    f *= i
print("Factorial:", f)
# expect: answers-refused, usual-mistake
