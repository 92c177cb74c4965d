product = 1
for k in range(1, 7):
    product *= k
print("6! =", product)
