x = sorted(int(n) for n in input("Numbers: ").split(", "))
print("mean", sum(x) / len(x), "median", x[len(x) // 2], "mode", max(x, key=x.count))
# expect: wrong-part, usual-mistake
