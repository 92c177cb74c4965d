def factorial(x):
    total = 1
    while x > 0:
        total *= x
        x -= 1
    return total

print("---- factorial finder ----")
value = int(input("Enter an integer: "))
print(f"The factorial of {value} is {factorial(value)}.")
# expect: answers-refused, usual-mistake
