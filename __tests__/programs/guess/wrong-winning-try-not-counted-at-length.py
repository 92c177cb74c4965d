import random
print("Welcome to the Guessing Game!")
print("I picked a number between 1 and 50. Try and guess!")
x = random.randint(1, 50)
tries = 0
g = int(input("ur guess: "))
while g != x:
    tries += 1
    d = abs(g - x)
    if d > 20: h = "icy freezing miserably cold"
    elif d > 13: h = "extremely cold"
    elif d > 8: h = "very cold"
    elif d > 5: h = "cold"
    elif d > 3: h = "warm"
    elif d > 2: h = "very warm"
    elif d > 1: h = "extremely warm"
    else: h = "scalding hot"
    print("Your guess is", h, "(too low)" if g < x else "(too high)")
    g = int(input("ur guess: "))
print("Congrats dude. You figured it out in", tries, "tries.")
# expect: wrong-tries, tries-one-short
