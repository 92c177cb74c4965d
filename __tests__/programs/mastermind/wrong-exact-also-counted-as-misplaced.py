code = input("Enter the secret and how many guesses: ").split()[0]
guesses = input("Enter the guesses: ").split()

for guess in guesses:
    x = y = 0
    for i in range(4):
        if guess[i] == code[i]:
            x += 1
        if guess[i] in code:
            y += 1
    print(guess, "gets", f"{x}-{y}")
# expect: wrong-answer, usual-mistake
