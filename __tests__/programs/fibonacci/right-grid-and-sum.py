def gen():
    p, q = 0, 1
    while True:
        yield q
        p, q = q, p + q
g = gen()
total = 0
for row in range(3):
    for col in range(5):
        v = next(g)
        total += v
        print("|%5d " % v, end="")
    print("|")
print("fun fact they add up to", total)
