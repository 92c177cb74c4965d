"""the last digits are lost, as they are with floats: keep to whole numbers"""

n = int(input("Enter a whole number: "))
if n < 0:
    print("A negative number has no factorial.")
else:
    product = 1.0
    for factor in range(1, n + 1):
        product *= factor
    print(product)
