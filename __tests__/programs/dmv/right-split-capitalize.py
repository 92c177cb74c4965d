import random

print("Welcome to the DMV (estimated wait time is 3 hours)")
name = input("Please enter your first, middle, and last name:\n")
dob = input("Enter date of birth (MM/DD/YY):\n")

parts = name.split()
last = parts[-1].capitalize()
first = ""
for p in parts[:-1]:
    first = first + p.capitalize() + " "

dl = ""
for i in range(7):
    dl += str(random.randint(0, 9))

month, day, year = dob.split("/")
if int(month) == 2 and int(day) == 29:
    day = "28"

print("-------------------------------------")
print("Washington Driver License")
print("DL", dl)
print("LN", last)
print("FN", first)
print("DOB", dob)
print("EXP", month + "/" + day + "/21")
print("-------------------------------------")
