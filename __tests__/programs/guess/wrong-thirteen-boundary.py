import random

def how_close(diff):
    if diff == 1:
        return "scalding hot"
    elif diff == 2:
        return "extremely warm"
    elif diff == 3:
        return "very warm"
    elif diff in range(4, 6):
        return "warm"
    elif diff in range(6, 9):
        return "cold"
    elif diff in range(9, 13):
        return "very cold"
    elif diff in range(13, 21):
        return "extremely cold"
    return "icy freezing miserably cold"

def main():
    print("Welcome to the Guessing Game!\nI picked a number between 1 and 50. Try and guess!")
    target = random.randint(1, 50)
    attempts = 0
    while True:
        guess = int(input("Enter your guess: "))
        attempts += 1
        if guess == target:
            break
        side = "too low" if guess < target else "too high"
        print(f"Your guess is {how_close(abs(guess - target))} ({side})")
    print(f"Congratulations. You figured it out in {attempts} tries.")

main()
# expect: wrong-hint, hint-limit
