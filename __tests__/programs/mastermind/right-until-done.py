secret = input("Secret number: ")
count = int(input("How many guesses? "))
for turn in range(count):
    guess = input("Guess " + str(turn + 1) + ": ")
    bulls = cows = 0
    for i in range(4):
        if guess[i] == secret[i]:
            bulls += 1
        elif guess[i] in secret:
            cows += 1
    print(guess, "gives", bulls, "-", cows)
