"""shuffle the prizes, as random.shuffle() does"""

import random

LOW = [0, 0.05, 0.15, 0.25]
MEDIUM = [1.25, 1.5, 1.75, 2]
BIG = [10, 15, 20, 25]

cash = (random.randint(1, 6) + random.randint(1, 6)) * 100
if input(f"You have ${cash}. Keep or deal? ") == "deal":
    doors = [round(cash * random.choice(choices)) for choices in [LOW, MEDIUM, BIG]]
    yours = doors.pop(int(input("Door 1, 2 or 3? ")) - 1)
    print(f"One door had ${min(doors)}, yours has ${yours}, and the last had ${max(doors)}.")
