import random

print("Welcome to the DMV (estimated wait time is 3 hours)")
names = input("Please enter your first, middle, and last name:\n").split()
dob = input("Enter date of birth (MM/DD/YY):\n")
names = [n.capitalize() for n in names]
number = ""
for i in range(7):
    number += str(random.randint(0, 9))
month, day, year = dob.split("/")
if int(month) == 2 and int(day) == 29:
    day = "28"

print("-------------------------------------")
print("Washington Driver License")
print("DL", number)
print("LN", names[-1])
print("FN", " ".join(names[:-1]))
print("DOB", dob)
print("EXP", month + "/" + day + "/21")
print("-------------------------------------")
