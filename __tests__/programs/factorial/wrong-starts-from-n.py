n = int(input("Enter a number: "))
if n < 0:
    print("No negatives allowed")
else:
    result = n
    for i in range(1, n):
        result = result * i
    print("The factorial of", n, "is", result)
# expect: input-unchanged, usual-mistake
