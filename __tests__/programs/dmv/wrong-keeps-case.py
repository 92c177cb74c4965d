import random
f, m, l = [w[0].upper() + w[1:] for w in input("Name: ").split()]
dob = input("DOB: ")
print("DL", random.randint(1000000, 9999999), "\nLN", l, "\nFN", f, m, "\nDOB", dob, "\nEXP", dob[:-2] + "21")
# expect: wrong-field, name-capitals
