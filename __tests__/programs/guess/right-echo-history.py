from random import randint

def temp(d):
    if d > 20:
        return "Icy Freezing Miserably Cold"
    if d > 13:
        return "Extremely Cold"
    if d > 8:
        return "Very Cold"
    if d > 5:
        return "Cold"
    if d > 3:
        return "Warm"
    if d > 2:
        return "Very Warm"
    if d > 1:
        return "Extremely Warm"
    return "Scalding Hot"

answer = randint(1, 50)
guesses = []
print("~~~ Welcome to the Guessing Game! ~~~")
print("Im thinking of a number from 1 to 50")
while answer not in guesses:
    try:
        g = int(input("Your guess: "))
    except ValueError:
        print("thats not a number")
        continue
    if g not in range(1, 51):
        print("out of range")
        continue
    guesses.append(g)
    if g != answer:
        print("%d is %s!" % (g, temp(abs(answer - g))))
print("Congratulations! The number was %d. You figured it out in %d %s." % (answer, len(guesses), "tries" if len(guesses) > 1 else "try"))
print("You guessed:", guesses)
