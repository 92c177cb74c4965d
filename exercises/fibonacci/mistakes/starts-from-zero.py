"""it starts from 0, but the exercise starts 1, 1, 2"""

TERMS = 15

current, following = 0, 1
for _ in range(TERMS):
    print(current)
    current, following = following, current + following
