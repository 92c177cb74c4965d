names = {(1, 1, 1, 2): "pair", (1, 2, 2): "two-pairs", (1, 1, 3): "three", (2, 3): "full-house", (1, 4): "four", (5,): "yatzee"}
for i in range(int(input("Hands: "))):
    d = input("Dice: ").split()
    shape = tuple(sorted(d.count(x) for x in set(d)))
    print(names.get(shape, "small-straight" if "1" in d else "big-straight"))
# expect: wrong-answer, usual-mistake
