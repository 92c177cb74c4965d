n = int(input("Number: "))
f = 1.0
for i in range(1, n + 1):
    f *= i
print(int(f) if n >= 0 else "undefined")
# expect: wrong-answer, usual-mistake
