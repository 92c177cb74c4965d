import random
print("Welcome to the Guessing Game!")
print("I picked a number between 1 and 50. Try and guess!")
n = random.randint(1, 50)
tries = 0
g = int(input("Guess: "))
while g != n:
    tries += 1
    d = abs(n - g)
    if d <= 1: h = "scalding hot"
    elif d <= 2: h = "extremely warm"
    elif d <= 3: h = "very warm"
    elif d <= 5: h = "warm"
    elif d <= 8: h = "cold"
    elif d <= 13: h = "very cold"
    elif d <= 20: h = "extremely cold"
    else: h = "icy freezing miserably cold"
    print("Your guess is " + h)
    g = int(input("Guess: "))
print("Congratulations. You figured it out in " + str(tries) + " tries.")
# expect: wrong-tries, tries-one-short
