a = int(input("First: "))
b = int(input("Second: "))
g = 1
for i in range(1, min(a, b)):
    if a % i == 0 and b % i == 0:
        g = i
print("The GCF of", a, "and", b, "is", g)
# expect: wrong-answer, hint
