"""the counts are not set back to 0 for each guess"""

secret, _ = input("The secret and the number of guesses: ").split()
in_place = elsewhere = 0
for guess in input("The guesses: ").split():
    for mine, theirs in zip(guess, secret):
        if mine == theirs:
            in_place += 1
        elif mine in secret:
            elsewhere += 1
    print(f"{in_place}-{elsewhere}")
