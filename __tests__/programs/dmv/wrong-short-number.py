import random
f, m, l = input("Name: ").title().split()
dob = input("DOB: ")
print("DL", random.randint(0, 9999999), "\nLN", l, "\nFN", f, m, "\nDOB", dob, "\nEXP", dob[:-2] + "21")
# expect: licence-number-length
