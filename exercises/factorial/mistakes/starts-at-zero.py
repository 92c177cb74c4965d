"""the product is always 0, as when it starts at 0 or the loop does"""

n = int(input("Enter a whole number: "))
if n < 0:
    print("A negative number has no factorial.")
else:
    product = 1
    for factor in range(n + 1):
        product *= factor
    print(product)
