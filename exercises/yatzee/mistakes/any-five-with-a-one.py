"""five different dice are a straight only if they are exactly 1 to 5 or 2 to 6"""

NAMES = {
    (5,): "yatzee",
    (4, 1): "four",
    (3, 2): "full-house",
    (3, 1, 1): "three",
    (2, 2, 1): "two-pairs",
    (2, 1, 1, 1): "pair",
}

for _ in range(int(input("How many hands? "))):
    dice = [int(word) for word in input("Five dice: ").split()]
    counts = tuple(sorted((dice.count(face) for face in set(dice)), reverse=True))
    if counts in NAMES:
        print(NAMES[counts])
    elif 1 in dice:
        print("small-straight")
    elif 6 in dice:
        print("big-straight")
    else:
        print("none")
