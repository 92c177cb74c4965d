x = [float(n) for n in input("Numbers: ").split()]
print("Average:", sum(x) / len(x))
# expect: missing-part
