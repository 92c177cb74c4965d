import random
print("Welcome to the DMV (estimated wait time is 3 hours)")
names = input("Please enter your first, middle, and last name: ").split()
dob = input("Enter date of birth (MM/DD/YY): ")
for i in range(len(names)):
    names[i] = names[i][0].upper() + names[i][1:]
print("-" * 37)
print("Washington Driver License")
print("DL", random.randint(1000000, 9999999))
print("LN", names[-1])
print("FN", " ".join(names[:-1]))
print("DOB", dob)
print("EXP", dob[:-2] + "21")
print("-" * 37)
# expect: wrong-field, name-capitals
