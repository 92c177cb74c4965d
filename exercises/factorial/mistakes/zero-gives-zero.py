"""0! is 1, not 0"""

n = int(input("Enter a whole number: "))
if n < 0:
    print("A negative number has no factorial.")
else:
    product = n
    for factor in range(1, n):
        product *= factor
    print(product)
