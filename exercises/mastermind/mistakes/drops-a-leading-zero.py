"""a leading zero is lost, as it is with int(): keep the codes as text"""

secret, _ = input("The secret and the number of guesses: ").split()
secret = str(int(secret))
for guess in input("The guesses: ").split():
    guess = str(int(guess))
    in_place = elsewhere = 0
    for mine, theirs in zip(guess, secret):
        if mine == theirs:
            in_place += 1
        elif mine in secret:
            elsewhere += 1
    print(f"{in_place}-{elsewhere}")
