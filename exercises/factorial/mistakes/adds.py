"""it gives the sum of the numbers, not their product"""

n = int(input("Enter a whole number: "))
if n < 0:
    print("A negative number has no factorial.")
else:
    product = 0
    for factor in range(1, n + 1):
        product += factor
    print(product)
