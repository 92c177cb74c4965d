import random
first, middle, last = input("Full name: ").title().split()
while True:
    m, d, y = input("Date of birth (MM/DD/YY): ").split("/")
    if int(m) in range(1, 12) and int(d) in range(1, 32):
        break
    print("No such date.")
print("DL", random.randint(1000000, 9999999))
print("LN", last)
print("FN", first, middle)
print(f"DOB {m}/{d}/{y}")
print(f"EXP {m}/{d}/21")
# expect: turns-away
