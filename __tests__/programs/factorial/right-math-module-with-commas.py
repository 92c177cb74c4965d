import math

print("Factorial Calculator")
print("Example: 4! = 24")
try:
    number = int(input("Your number: "))
    print("Answer: {:,}".format(math.factorial(number)))
except ValueError:
    print("You need to put a whole number that isnt negative.")
