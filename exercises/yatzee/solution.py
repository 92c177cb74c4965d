from __future__ import annotations


def name_hand(dice: list[int]) -> str:
    # How often each face came up, most first: a full house is [3, 2].
    counts = sorted([dice.count(face) for face in set(dice)], reverse=True)
    if counts == [5]:
        return "yatzee"
    if counts == [4, 1]:
        return "four"
    if counts == [3, 2]:
        return "full-house"
    if counts == [3, 1, 1]:
        return "three"
    if counts == [2, 2, 1]:
        return "two-pairs"
    if counts == [2, 1, 1, 1]:
        return "pair"
    if sorted(dice) == [1, 2, 3, 4, 5]:
        return "small-straight"
    if sorted(dice) == [2, 3, 4, 5, 6]:
        return "big-straight"
    return "none"


def main() -> None:
    hands = int(input("How many hands? "))
    names = []
    for _ in range(hands):
        dice = [int(word) for word in input("Five dice: ").split()]
        names.append(name_hand(dice))
    print(" ".join(names))


if __name__ == "__main__":
    main()
