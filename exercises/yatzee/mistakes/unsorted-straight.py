"""a straight is found only if the dice are typed in order: sort them first"""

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
    elif dice == [1, 2, 3, 4, 5]:
        print("small-straight")
    elif dice == [2, 3, 4, 5, 6]:
        print("big-straight")
    else:
        print("none")
