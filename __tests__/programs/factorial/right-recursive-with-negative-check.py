def factorial(n):
    if n <= 1:
        return 1
    return n * factorial(n - 1)

num = int(input("Enter a number: "))
if num < 0:
    print("Sorry, negative numbers dont have a factorial")
else:
    print("The factorial of", num, "is", factorial(num))
