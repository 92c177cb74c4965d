s, n = input().split()
for g in input().split():
    b = sum(x == y for x, y in zip(s, g))
    print("%d-%d" % (b, len(set(s) & set(g)) - b), end=" ")
