def score(secret, guess):
    a = len([i for i in range(4) if secret[i] == guess[i]])
    b = len([d for d in guess if d in secret]) - a
    return "{}-{}".format(a, b)

def main():
    secret = input("Secret and number of guesses: ").split()[0]
    guesses = input("All the guesses (spaces between): ").split()
    print("Hints:", [score(secret, g) for g in guesses])

if __name__ == "__main__":
    main()
