from mymath import is_prime
number = int(input("Enter a number greater than 1: "))
if number < 2:
    print("Invalid number")
elif is_prime(number):
    print("That's a prime!")
else:
    print("That's composite.")
