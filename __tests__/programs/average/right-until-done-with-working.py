import statistics

values = []
entry = input("Enter a value or 'done': ")
while entry != "done":
    values.append(float(entry))
    entry = input("Enter a value or 'done': ")

total = sum(values)
print("sum:", total, " count:", len(values))
print("mean: {} / {} = {}".format(total, len(values), total / len(values)))
print("median:", statistics.median(values))
print("mode:", statistics.mode(values))
