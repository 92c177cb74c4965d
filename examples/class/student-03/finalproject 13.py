secret = input("Secret: ")
for turn in range(int(input("How many guesses? "))):
    guess = input("Guess: ")
    exact = misplaced = 0
    for place in range(4):
        if guess[place] == secret[place]:
            exact += 1
        elif guess[place] in secret:
            misplaced += 1
    print("Hint: {}-{}".format(exact, misplaced))
