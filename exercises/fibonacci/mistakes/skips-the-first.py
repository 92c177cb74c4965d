"""the first terms are not printed: it starts 1, 1, 2"""

TERMS = 15

current, following = 1, 2
for _ in range(TERMS):
    print(current)
    current, following = following, current + following
