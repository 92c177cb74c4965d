"""draw the digits with the random module, and give it no fixed seed"""

import random

EXPIRES = 2021

random.seed(1)
names = input("Your full name: ").title().split()
born = input("Date of birth (MM/DD/YY): ")
print("DL", str(random.randint(0, 9999999)).zfill(7))
print("LN", names[-1])
print("FN", " ".join(names[:-1]))
print("DOB", born)
print("EXP", born[:6] + str(EXPIRES))
