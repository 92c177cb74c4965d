from random import *
limits = [1, 2, 3, 5, 8, 13, 20, 50]
words = ["scalding hot", "extremely warm", "very warm", "warm", "cold", "very cold", "extremely cold", "icy freezing miserably cold"]
mine = randint(1, 50)
print("Welcome to the Guessing Game!")
print("I picked a number between 1 and 50. Try and guess!")
t = 0
while True:
    yours = int(input())
    t += 1
    gap = mine - yours
    if gap == 0:
        print("Congratulations. You figured it out in %d tries." % t)
        break
    i = 0
    while abs(gap) > limits[i]:
        i += 1
    if gap > 0:
        print("Your guess is %s (too high)" % words[i])
    else:
        print("Your guess is %s (too low)" % words[i])
# expect: wrong-direction
