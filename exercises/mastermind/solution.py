def hint(secret: str, guess: str) -> str:
    in_place = 0
    elsewhere = 0
    for place in range(len(secret)):
        if guess[place] == secret[place]:
            in_place += 1
        elif guess[place] in secret:
            elsewhere += 1
    return f"{in_place}-{elsewhere}"


def main() -> None:
    # The codes stay text, because int() would drop a zero at the front.
    secret, _ = input("The secret and the number of guesses: ").split()
    guesses = input("The guesses: ").split()
    print(" ".join(hint(secret, guess) for guess in guesses))


if __name__ == "__main__":
    main()
