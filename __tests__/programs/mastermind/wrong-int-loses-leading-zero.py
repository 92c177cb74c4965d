secret, n = map(int, input().split())
arr = list(map(int, input().split()))
ans = ''
for g in arr:
    x = y = 0
    for a, b in zip(str(secret), str(g)):
        if a == b:
            x += 1
        elif b in str(secret):
            y += 1
    ans += '%s-%s ' % (x, y)
print(ans.strip())
# expect: wrong-answer, usual-mistake
