a, b = 1, 1
print(a, b)
for _ in range(20):
    a, b = b, a + b
    print(b)
# expect: wrong-answer
