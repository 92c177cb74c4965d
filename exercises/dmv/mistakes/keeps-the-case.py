"""each name gets a capital, then lower case: use capitalize() on each, or title()"""

import random

EXPIRES = 2021

names = input("Your full name: ").split()
born = input("Date of birth (MM/DD/YY): ")
print("DL", str(random.randint(0, 9999999)).zfill(7))
print("LN", names[-1])
print("FN", " ".join(names[:-1]))
print("DOB", born)
print("EXP", born[:6] + str(EXPIRES))
