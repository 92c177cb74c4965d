"""it stops one short, as range(1, n) does, which leaves out n"""

n = int(input("Enter a whole number: "))
if n < 0:
    print("A negative number has no factorial.")
else:
    product = 1
    for factor in range(1, n):
        product *= factor
    print(product)
