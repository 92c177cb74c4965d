# Fibonacci
# each number is the 2 before it added together

print("The first 15 Fibonacci numbers")
print("------------------------------")
a, b = 1, 1
for i in range(1, 16):
    print("Term {:2}: {}".format(i, a))
    a, b = b, a + b
