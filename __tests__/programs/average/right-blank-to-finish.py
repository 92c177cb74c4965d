print("Mean, Median and Mode calculater")
values = []
while True:
    v = input("Enter a number (blank line to finish): ")
    if v == "":
        break
    values.append(float(v))
values.sort()
n = len(values)
tally = {}
for v in values:
    tally[v] = tally.get(v, 0) + 1
top = max(tally.values())
print("Average (mean) = %.3f" % (sum(values) / n))
print("Median = %s" % ((values[(n - 1) // 2] + values[n // 2]) / 2))
if top == 1 and n > 1:
    print("There is no mode")
else:
    print("Mode = " + " and ".join(str(k) for k in tally if tally[k] == top) + " (appears %d times)" % top)
