print("First 15 numbers of the Fibonacci sequence")
a, b = 0, 1
for i in range(15):
    print(a, end=" ")
    a, b = b, a + b
print()
# expect: wrong-answer, starts-from-zero
