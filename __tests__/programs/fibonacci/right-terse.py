a = b = 1
for _ in range(15):
    print(a)
    a, b = b, a + b
