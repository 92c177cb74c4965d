import random
num = random.randint(1, 50)
print("Welcome to the Guessing Game!")
guess = int(input("Guess my number between 1 and 50: "))
tries = 1
while guess != num:
    diff = guess - num
    if diff <= 1: print("Your guess is scalding hot")
    elif diff <= 2: print("Your guess is extremely warm")
    elif diff <= 3: print("Your guess is very warm")
    elif diff <= 5: print("Your guess is warm")
    elif diff <= 8: print("Your guess is cold")
    elif diff <= 13: print("Your guess is very cold")
    elif diff <= 20: print("Your guess is extremely cold")
    else: print("Your guess is icy freezing miserably cold")
    guess = int(input("Guess again: "))
    tries += 1
print("Congratulations. You figured it out in", tries, "tries.")
# expect: wrong-hint, distance-without-abs
