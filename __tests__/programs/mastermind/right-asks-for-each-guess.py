print("MASTERMIND")
secret = input("Enter the secret 4 digit number: ")
rounds = int(input("How many guesses? "))

for r in range(1, rounds + 1):
    guess = input(f"Guess #{r}: ")
    place = 0
    elsewhere = 0
    for pos, digit in enumerate(guess):
        if secret[pos] == digit:
            place += 1
        elif digit in secret:
            elsewhere += 1
    print(f"Hint for {guess}: {place}-{elsewhere}")
