a = []
for i in range(10):
    a.append(i % 4)
print(a)
print(list(set(a)))
