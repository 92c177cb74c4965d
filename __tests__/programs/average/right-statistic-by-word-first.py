import statistics
c = input("mean, median or mode? ").lower()
v = [float(x) for x in input("Numbers: ").split()]
if c == "mean": print(statistics.mean(v))
elif c == "median": print(statistics.median(v))
elif c == "mode": print(statistics.mode(v))
