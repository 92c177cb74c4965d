values = []
while True:
    value = float(input("Next score (-1 to end): "))
    if value == -1:
        break
    values.append(value)
values.sort()
n = len(values)
print(sum(values) / n, "is the average")
print((values[(n - 1) // 2] + values[n // 2]) / 2, "is the median")
print(max(values, key=values.count), "is the mode")
