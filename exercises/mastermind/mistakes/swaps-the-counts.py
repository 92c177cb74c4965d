"""the two counts are swapped"""

secret, _ = input("The secret and the number of guesses: ").split()
for guess in input("The guesses: ").split():
    in_place = elsewhere = 0
    for mine, theirs in zip(guess, secret):
        if mine == theirs:
            in_place += 1
        elif mine in secret:
            elsewhere += 1
    print(f"{elsewhere}-{in_place}")
