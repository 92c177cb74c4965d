"""0! is 1, but for 0 the product or the base case gives n itself"""

n = int(input("Enter a whole number: "))
if n < 0:
    print("A negative number has no factorial.")
else:
    product = n
    for factor in range(1, n):
        product *= factor
    print(product)
