"""one variable is overwritten before it is used: write a, b = b, a + b"""

TERMS = 15

current, following = 1, 2
for _ in range(TERMS):
    print(current)
    current = following
    following = current + following
