import random

print("Welcome to the Guessing Game!")
print("I picked a number between 1 and 50. Try and guess!")
number = random.randint(1, 50)
tries = 0
guess = 0
while guess != number:
    guess = int(input("> "))
    if guess < 1 or guess > 50:
        print("Stay between 1 and 50")
        continue
    tries = tries + 1
    off = abs(guess - number)
    if off == 0:
        break
    elif off == 1:
        print("Your guess is scalding hot")
    elif off == 2:
        print("Your guess is extremely warm")
    elif off == 3:
        print("Your guess is very warm")
    elif off <= 5:
        print("Your guess is warm")
    elif off <= 8:
        print("Your guess is cold")
    elif off <= 13:
        print("Your guess is very cold")
    elif off <= 20:
        print("Your guess is extremely cold")
    else:
        print("Your guess is icy freezing miserably cold")
if tries == 1:
    print("Congratulations. You figured it out in 1 try.")
else:
    print("Congratulations. You figured it out in", tries, "tries.")
