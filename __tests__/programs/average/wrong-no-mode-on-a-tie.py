import statistics
values = [int(v) for v in input("Numbers, with spaces: ").split()]
print("mean:", sum(values) / len(values))
print("median:", statistics.median(values))
best = statistics.multimode(values)
print("mode:", best[0] if len(best) == 1 else "No mode found")
# expect: missing-part
