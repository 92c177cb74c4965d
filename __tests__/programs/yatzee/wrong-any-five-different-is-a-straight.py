n = int(input())
for i in range(n):
    d = sorted(int(x) for x in input().split())
    c = sorted([d.count(x) for x in set(d)], reverse=True)
    if c[0] == 5:
        r = "yatzee"
    elif c[0] == 4:
        r = "four"
    elif c[0] == 3:
        r = "full-house" if c[1] == 2 else "three"
    elif c[0] == 2:
        r = "two-pairs" if c[1] == 2 else "pair"
    elif d[0] == 1:
        r = "small-straight"
    elif d[0] == 2:
        r = "big-straight"
    else:
        r = "none"
    print(r, end=" ")
# expect: wrong-answer, usual-mistake
