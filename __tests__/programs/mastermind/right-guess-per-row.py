def hint(secret, guess):
    right = close = 0
    for pos, digit in enumerate(guess):
        if secret.find(digit) == pos:
            right += 1
        elif secret.find(digit) != -1:
            close += 1
    return f"{right}-{close}"

def main():
    secret, _ = input("Enter the secret and the number of guesses: ").split()
    for guess in input("Enter the guesses: ").split():
        print(f"Guess {guess} gets {hint(secret, guess)}")

main()
