a, b = map(int, input("Two numbers: ").split())
g = 1
for i in range(2, a + 1):
    if a % i == 0 and b % i == 0:
        g = i
        break
print("GCF:", g)
# expect: wrong-answer
