secret, n = input().split()
out = []
for g in input().split():
    x = sum(a == b for a, b in zip(secret, g))
    y = len(set(g) & set(secret)) - x
    out.append("%d-%d" % (x, y))
print(" ".join(out))
