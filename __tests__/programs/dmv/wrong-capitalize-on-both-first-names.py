import random

print("Welcome to the DMV (estimated wait time is 3 hours)")
name = input("Please enter your first, middle, and last name: ")
dob = input("Enter date of birth (MM/DD/YY): ")
space = name.rfind(" ")
print("-" * 37)
print("Washington Driver License")
print("DL " + str(random.randint(1000000, 9999999)))
print("LN " + name[space + 1:].capitalize())
print("FN " + name[:space].capitalize())
print("DOB " + dob)
print("EXP " + dob[:-2] + "21")
print("-" * 37)
# expect: wrong-field, name-capitals
