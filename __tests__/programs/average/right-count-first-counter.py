from collections import Counter
how_many = int(input("How many numbers? "))
a = []
for i in range(how_many):
    a.append(float(input(f"Number {i+1}: ")))
a.sort()
if how_many % 2:
    med = a[how_many // 2]
else:
    med = sum(a[how_many // 2 - 1:how_many // 2 + 1]) / 2
print("----- RESULTS -----")
print("MEAN\t", round(sum(a) / how_many, 2))
print("MEDIAN\t", med)
print("MODE\t", Counter(a).most_common(1)[0][0])
