"""A plain solution of yatzee, as the peer in the benchmark."""

NAMES = {(5,): "yatzee", (1, 4): "four", (2, 3): "full-house", (1, 1, 3): "three",
         (1, 2, 2): "two-pairs", (1, 1, 1, 2): "pair"}


def name(dice):
    if dice == [1, 2, 3, 4, 5]:
        return "small-straight"
    if dice == [2, 3, 4, 5, 6]:
        return "big-straight"
    return NAMES.get(tuple(sorted(dice.count(die) for die in set(dice))), "none")


count = int(input())
print(" ".join(name(sorted(map(int, input().split()))) for _ in range(count)))
