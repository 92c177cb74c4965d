import random

HINTS = [(1, "scalding hot"), (2, "extremely warm"), (3, "very warm"), (5, "warm"),
         (8, "cold"), (13, "very cold"), (20, "extremely cold"),
         (99, "icy freezing miserably cold")]
REMARKS = [(1, "That was lucky!"), (4, "That was amazing!"), (6, "That was okay."),
           (7, "Meh."), (9, "This is not your game.")]

def lookup(table, n):
    for limit, text in table:
        if n <= limit:
            return text
    return "You are the worst guesser I've ever seen."

secret = random.randint(1, 50)
print("Welcome to the Guessing Game!")
print("I picked a number between 1 and 50. Try and guess!")
tries = 0
while True:
    g = input("Guess: ")
    if not g.isdigit() or not 1 <= int(g) <= 50:
        print("1 to 50 please")
        continue
    g = int(g)
    tries += 1
    if g == secret:
        break
    print("Your guess is", lookup(HINTS, abs(g - secret)), "(too high)" if g > secret else "(too low)")
print("Congratulations. You figured it out in", tries, "try." if tries == 1 else "tries.")
print(lookup(REMARKS, 1))
# expect: wrong-closing
