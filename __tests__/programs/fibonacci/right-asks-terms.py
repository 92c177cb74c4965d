terms = int(input("How many terms would you like? "))
a, b = 1, 1
for _ in range(terms):
    print(a, end=", ")
    a, b = b, a + b
print("...")
