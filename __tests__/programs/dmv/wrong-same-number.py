f, m, l = input("Name: ").title().split()
dob = input("DOB: ")
print("DL 8704266", "\nLN", l, "\nFN", f, m, "\nDOB", dob, "\nEXP", dob[:-2] + "21")
# expect: licence-number-fixed
