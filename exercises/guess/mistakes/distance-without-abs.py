"""a negative distance passes the first test: use abs()"""

import random

HIGHEST = 50
LIMITS = [1, 2, 3, 5, 8, 13, 20]
HINTS = ["scalding hot", "extremely warm", "very warm", "warm", "cold", "very cold"]
HINTS += ["extremely cold", "icy freezing miserably cold"]

secret = random.randint(1, HIGHEST)
tries = 1
while (guess := int(input("Your guess: "))) != secret:
    distance = guess - secret
    print(HINTS[sum(distance > limit for limit in LIMITS)])
    tries += 1
print("Congratulations. Tries:", tries)
