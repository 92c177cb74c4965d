import random
f, m, l = input("Name: ").title().split()
dob = input("DOB: ")
print("DL", random.randint(1000000, 9999999), "\nLN", l, "\nFN", f, m, "\nDOB", dob, "\nEXP", dob[:-2] + "25")
# expect: wrong-field
