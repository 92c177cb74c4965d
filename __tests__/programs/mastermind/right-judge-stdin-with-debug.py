import sys
tok = sys.stdin.read().split()
code = tok[0]
print(tok)
res = []
for g in tok[2:]:
    x = len([i for i in range(4) if g[i] == code[i]])
    y = len(set(g) & set(code)) - x
    res.append(f"{x}-{y}")
print(" ".join(res))
