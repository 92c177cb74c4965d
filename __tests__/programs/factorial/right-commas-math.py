import math

print("Final Project 5 - Factorial")
try:
    n = int(input("n = "))
    print("The factorial of {} is {:,}.".format(n, math.factorial(n)))
except ValueError:
    print("Please use a whole number that is not negative.")
