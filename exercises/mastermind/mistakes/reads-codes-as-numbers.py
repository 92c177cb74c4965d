"""a leading zero is lost, as it is with int(): keep the codes as text"""

secret, _ = map(int, input("The secret and the number of guesses: ").split())
for guess in map(int, input("The guesses: ").split()):
    in_place = sum(mine == theirs for mine, theirs in zip(str(guess), str(secret)))
    shared = len(set(str(guess)) & set(str(secret)))
    print(f"{in_place}-{shared - in_place}")
