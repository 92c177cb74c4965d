import random

HEAT = [(1, "scalding hot"), (2, "extremely warm"), (3, "very warm"), (5, "warm"),
        (8, "cold"), (13, "very cold"), (20, "extremely cold"), (99, "icy freezing miserably cold")]

def remark(n):
    if n == 1: return "That was lucky!"
    if n <= 4: return "That was amazing!"
    if n <= 6: return "That was okay."
    if n == 7: return "Meh."
    if n <= 9: return "This is not your game."
    return "You are the worst guesser I've ever seen."

def play():
    secret = random.randrange(1, 51)
    count = 0
    print("I picked a number between 1 and 50. Try and guess!")
    while True:
        text = input(f"Guess #{count + 1}: ")
        if not text.isdigit() or not 1 <= int(text) <= 50:
            print("That doesnt count, try again")
            continue
        g = int(text)
        count += 1
        if g == secret:
            print(f"Congratulations. You figured it out in {count} {'try' if count == 1 else 'tries'}.")
            print(remark(count))
            return
        for limit, word in HEAT:
            if abs(g - secret) <= limit:
                print(f"Your guess is {word} ({'too high' if g > secret else 'too low'})")
                break

print("Welcome to the Guessing Game!")
play()
while input("Play again? (y/n) ").lower() == "y":
    play()
print("Thanks for playing")
