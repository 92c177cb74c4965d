x = [float(n) for n in sorted(input("Numbers: ").split())]
print("The mean is", sum(x) / len(x))
print("The median is", (x[len(x) // 2] + x[(len(x) - 1) // 2]) / 2)
print("The mode is", max(x, key=x.count))
# expect: wrong-part, usual-mistake
