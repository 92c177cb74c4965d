import random
print("Welcome to the DMV (estimated wait time is 3 hours)")
name = input("Please enter your first, middle, and last name: ").strip()
dob = input("Enter date of birth (MM/DD/YY): ")
sp = name.rfind(" ")
print("-------------------------------------")
print("Washington Driver Lisence")
print("DL " + str(random.randint(1000000, 9999999)))
print("LN " + name[sp + 1:].capitalize())
print("FN " + name[:sp].capitalize())
print("DOB " + dob)
print("EXP " + dob[:-2] + "21")
print("-------------------------------------")
# expect: wrong-field, name-capitals
