"""small is 1 to 5, and big is 2 to 6"""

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
    elif sorted(dice) == [2, 3, 4, 5, 6]:
        print("small-straight")
    elif sorted(dice) == [1, 2, 3, 4, 5]:
        print("big-straight")
    else:
        print("none")
