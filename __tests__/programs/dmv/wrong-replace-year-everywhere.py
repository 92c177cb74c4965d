import random

print("Welcome to the DMV (estimated wait time is 3 hours)")
name = input("Please enter your first, middle, and last name:\n").title().split()
birthday = input("Enter date of birth (MM/DD/YY):\n")
number = "".join(random.choice("0123456789") for x in range(7))
expires = birthday.replace(birthday[-2:], "21")
line = "-------------------------------------"
print(line)
print("Washington Driver License")
print("DL %s\nLN %s\nFN %s" % (number, name[-1], " ".join(name[:-1])))
print("DOB %s\nEXP %s" % (birthday, expires))
print(line)
# expect: wrong-field
