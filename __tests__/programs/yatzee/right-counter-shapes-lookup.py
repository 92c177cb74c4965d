from collections import Counter

NAMES = {(5,): "yatzee", (1, 4): "four", (2, 3): "full-house",
         (1, 1, 3): "three", (1, 2, 2): "two-pairs", (1, 1, 1, 2): "pair"}

results = []
for _ in range(int(input())):
    dice = sorted(map(int, input().split()))
    if dice == [1, 2, 3, 4, 5]:
        results.append("small-straight")
    elif dice == [2, 3, 4, 5, 6]:
        results.append("big-straight")
    else:
        results.append(NAMES.get(tuple(sorted(Counter(dice).values())), "none"))
print(*results)
