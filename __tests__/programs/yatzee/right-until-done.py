dice = sorted(int(input("Die " + str(i) + ": ")) for i in range(1, 6))
counts = sorted((dice.count(d) for d in set(dice)), reverse=True)
if counts[0] == 5: hand = "Yahtzee"
elif counts[0] == 4: hand = "Four of a kind"
elif counts == [3, 2]: hand = "Full House"
elif counts[0] == 3: hand = "Three of a kind"
elif counts[:2] == [2, 2]: hand = "Two Pair"
elif counts[0] == 2: hand = "One Pair"
elif dice == [1, 2, 3, 4, 5]: hand = "Small Straight"
elif dice == [2, 3, 4, 5, 6]: hand = "Large Straight"
else: hand = "Nothing"
print("You rolled", dice, "which is:", hand)
