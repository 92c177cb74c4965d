"""randrange(1, 6) never gives 6: use randint(1, 6)"""

import random

dice = int(input("How many dice? "))
total = 0
for _ in range(dice):
    total += random.randrange(1, 6)
print("Total:", total)
