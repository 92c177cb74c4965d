def hint(s, g):
    r = [0, 0]
    for i in range(4):
        if g[i] == s[i]:
            r[0] += 1
        elif g[i] in s:
            r[1] += 1
    return r

s = input("Data: ").split()[0]
out = []
for g in input().split():
    if g == s:
        break
    h = hint(s, g)
    out.append(str(h[0]) + "-" + str(h[1]))
print("Answer:", " ".join(out))
# expect: wrong-answer
