import random
print("Welcome to the Guessing Game!")
print("I picked a number between 1 and 50. Try and guess!")
secret = random.randint(1, 50)
tries = 0
while True:
    guess = int(input())
    tries += 1
    if guess == secret:
        break
    off = abs(guess - secret)
    for limit, words in [(1, "scalding hot"), (2, "extremely warm"), (3, "very warm"), (5, "warm"), (8, "cold"),
                         (13, "very cold"), (20, "extremely cold"), (99, "icy freezing miserably cold")]:
        if off <= limit:
            print("Your guess is", words, "(too high)" if guess > secret else "(too low)")
            break
print("Congratulations. You figured it out in", tries, "try." if tries == 1 else "tries.")
if tries == 1:
    print("That was lucky!")
elif tries <= 4:
    print("That was amazing!")
elif tries <= 6:
    print("That was okay.")
elif tries == 7:
    print("Meh.")
elif tries <= 9:
    print("This is not your game.")
else:
    print("You are the worst guesser I've ever seen.")
