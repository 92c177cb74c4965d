from random import randint

def license_number():
    n = ""
    for i in range(1, 7):
        n += str(randint(0, 9))
    return n

print("Welcome to the DMV (estimated wait time is 3 hours)")
*given, family = input("Please enter your first, middle, and last name: ").title().split()
mm, dd, yy = input("Enter date of birth (MM/DD/YY): ").split("/")
print("-------------------------------------")
print("Washington Driver License")
print(f"DL {license_number()}")
print(f"LN {family}")
print(f"FN {' '.join(given)}")
print(f"DOB {mm}/{dd}/{yy}")
print(f"EXP {mm}/{dd}/21")
print("-------------------------------------")
# expect: licence-number-length
