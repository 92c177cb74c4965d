terms = int(input("How many terms? "))
series = [1, 1]
for i in range(terms - 2):
    series.append(series[i] + series[i + 1])
print(series)
