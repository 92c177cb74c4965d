import random
random.seed(7)

def licence(name, dob):
    parts = name.title().split()
    digits = "".join(random.choice("0123456789") for i in range(7))
    print("Washington Driver License")
    print(f"DL {digits}\nLN {parts[-1]}\nFN {' '.join(parts[:-1])}")
    print(f"DOB {dob}\nEXP {dob[:dob.rfind('/')]}/21")

print("Welcome to the DMV")
n = input("Enter your first, middle and last name: ")
d = input("Enter date of birth (MM/DD/YY): ")
licence(n, d)
# expect: licence-number-fixed
