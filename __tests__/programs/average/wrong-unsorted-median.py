x = [int(n) for n in input("Numbers: ").split()]
print("Mean:", sum(x) / len(x))
print("Median:", (x[len(x) // 2] + x[(len(x) - 1) // 2]) / 2)
print("Mode:", max(x, key=x.count))
# expect: wrong-part, usual-mistake
