from collections import Counter

shapes = {(5,): "yatzee", (1, 4): "four", (2, 3): "full-house", (1, 1, 3): "three",
          (1, 2, 2): "two-pairs", (1, 1, 1, 2): "pair"}
res = []
for _ in range(int(input())):
    dice = sorted(map(int, input().split()))
    if dice == [1, 2, 3, 4, 5]:
        res.append("small-straight")
    elif dice == [2, 3, 4, 5, 6]:
        res.append("big-straight")
    else:
        res.append(shapes.get(tuple(sorted(Counter(dice).values())), "none"))
print(*res)
