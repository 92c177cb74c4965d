import random, time
print("Welcome to the DMV (estimated wait time is 3 hours)")
time.sleep(0.3)
print("now serving number 42... NEXT!")
print("Please enter your first, middle, and last name:")
parts = input().split()
print("Enter date of birth (MM/DD/YY):")
dob = input()
parts = [p.capitalize() for p in parts]
m, d, y = dob.split("/")
if int(m) == 2 and int(d) == 29:
    d = "28"
dl = ""
for i in range(7):
    dl += str(random.randint(0, 9))
print("-" * 37)
print("Washington Driver License")
print("DL", dl)
print("LN", parts[-1])
print("FN", " ".join(parts[:-1]))
print("DOB", dob)
print("EXP", m + "/" + d + "/21")
print("-" * 37)
print("dont crash lol")
