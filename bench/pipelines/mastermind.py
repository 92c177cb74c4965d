"""A plain solution of mastermind, as the peer in the benchmark."""

secret, count = input().split()
hints = []
for guess in input().split():
    exact = misplaced = 0
    for place in range(4):
        if guess[place] == secret[place]:
            exact += 1
        elif guess[place] in secret:
            misplaced += 1
    hints.append(f"{exact}-{misplaced}")
print(" ".join(hints))
