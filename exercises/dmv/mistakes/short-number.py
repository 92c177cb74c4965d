"""a small random number needs its leading zeros: use zfill(7)"""

import random

EXPIRES = 2021

names = input("Your full name: ").title().split()
born = input("Date of birth (MM/DD/YY): ")
print("DL", random.randint(0, 9999999))
print("LN", names[-1])
print("FN", " ".join(names[:-1]))
print("DOB", born)
print("EXP", born[:6] + str(EXPIRES))
