import statistics
print("1. Mean\n2. Median\n3. Mode")
c = input("Choose: ")
v = [float(x) for x in input("Numbers: ").split(",")]
print({"1": statistics.mean, "2": statistics.median, "3": statistics.mode}[c](v))
