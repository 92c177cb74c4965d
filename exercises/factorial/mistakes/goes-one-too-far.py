"""it gives the factorial of n + 1, as when a loop goes one step too far"""

n = int(input("Enter a whole number: "))
if n < 0:
    print("A negative number has no factorial.")
else:
    product = 1
    for factor in range(1, n + 2):
        product *= factor
    print(product)
