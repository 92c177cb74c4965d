data = []
entry = input("Enter a number or 'done': ")
while entry != "done":
    data.append(float(entry))
    entry = input("Enter a number or 'done': ")
data.sort()
best = data[0]
for d in data:
    if data.count(d) > data.count(best):
        best = d
print("Sorted:", data)
print("mean: {:.2f} | median: {} | mode: {}".format(sum(data) / len(data), data[len(data) // 2], best))
# expect: wrong-part, usual-mistake
