def score(hand):
    counts = [hand.count(str(face)) for face in range(1, 7)]
    if 5 in counts:
        return "yahtzee"
    elif 4 in counts:
        return "four"
    elif 3 in counts and 2 in counts:
        return "full-house"
    elif 3 in counts:
        return "three"
    elif counts.count(2) == 2:
        return "two-pairs"
    elif 2 in counts:
        return "pair"
    elif counts[5] == 0:
        return "small-straight"
    elif counts[0] == 0:
        return "big-straight"
    return "none"

games = int(input("How many hands? "))
for g in range(1, games + 1):
    hand = input("Enter the 5 dice for hand " + str(g) + ": ").split()
    print("Hand " + str(g) + ": " + score(hand))
