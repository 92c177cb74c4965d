secret, n = map(int, input().split())
out = []
for guess in map(int, input().split()):
    s, g = str(secret), str(guess)
    exact = sum(a == b for a, b in zip(s, g))
    out.append("%d-%d" % (exact, len(set(s) & set(g)) - exact))
print(*out)
# expect: wrong-answer, usual-mistake
