how = int(input("How many number? : "))
data = []
for i in range(how):
    data.append(float(input("Number %d : " % (i + 1))))
data.sort()
print("sorted", data)
print("Mean =", sum(data), "/", how, "=", sum(data) / how)
if how % 2:
    print("Median =", data[how // 2])
else:
    a, b = data[how // 2 - 1], data[how // 2]
    print("Median = (", a, "+", b, ") / 2 =", (a + b) / 2)
d = {}
for x in data:
    d[x] = d.get(x, 0) + 1
print(d)
print("Mode =", [k for k in d if d[k] == max(d.values())])
