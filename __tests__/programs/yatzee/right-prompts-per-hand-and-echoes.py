def name_hand(dice):
    counts = [dice.count(face) for face in range(1, 7)]
    if 5 in counts:
        return "yahtzee"
    if 4 in counts:
        return "four"
    if 3 in counts and 2 in counts:
        return "full-house"
    if 3 in counts:
        return "three"
    if counts.count(2) == 2:
        return "two-pairs"
    if 2 in counts:
        return "pair"
    if counts[5] == 0:
        return "small-straight"
    if counts[0] == 0:
        return "big-straight"
    return "none"

print("Lets play Yahtzee!")
hands = int(input("How many hands? "))
for h in range(hands):
    dice = [int(d) for d in input("Enter 5 dice: ").split()]
    print("Hand", h + 1, dice, "is", name_hand(dice))
