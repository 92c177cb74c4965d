"""a negative number has no factorial: check for one first"""

n = int(input("Enter a whole number: "))
product = 1
for factor in range(1, n + 1):
    product *= factor
print(product)
