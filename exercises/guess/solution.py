import random

HIGHEST = 50


def temperature(distance: int) -> str:
    if distance <= 1:
        return "scalding hot"
    if distance <= 2:
        return "extremely warm"
    if distance <= 3:
        return "very warm"
    if distance <= 5:
        return "warm"
    if distance <= 8:
        return "cold"
    if distance <= 13:
        return "very cold"
    if distance <= 20:
        return "extremely cold"
    return "icy freezing miserably cold"


def hint(secret: int, guess: int) -> str:
    direction = "too low" if guess < secret else "too high"
    return f"{temperature(abs(guess - secret))} ({direction})"


def closing_remark(tries: int) -> str:
    if tries == 1:
        return "That was lucky!"
    if tries <= 4:
        return "That was amazing!"
    if tries <= 6:
        return "That was okay."
    if tries == 7:
        return "Meh."
    if tries <= 9:
        return "This is not your game."
    return "You are the worst guesser I've ever seen."


def ask_for_guess() -> int:
    while True:
        answer = input("Your guess: ").strip()
        if answer.isdecimal() and 1 <= int(answer) <= HIGHEST:
            return int(answer)
        print(f"Please type a number from 1 to {HIGHEST}.")


def main() -> None:
    secret = random.randint(1, HIGHEST)
    print("Welcome to the Guessing Game!")
    print(f"I picked a number between 1 and {HIGHEST}. Try and guess!")

    guess = ask_for_guess()
    tries = 1
    while guess != secret:
        print("Your guess is", hint(secret, guess))
        guess = ask_for_guess()
        tries += 1

    word = "try" if tries == 1 else "tries"
    print(f"Congratulations. You figured it out in {tries} {word}.")
    print(closing_remark(tries))


if __name__ == "__main__":
    main()
