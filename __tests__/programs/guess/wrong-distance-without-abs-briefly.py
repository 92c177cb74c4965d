import random
answer = random.randrange(1, 51)
print("Guess my number, it is from 1 until 50")
c = 0
while True:
    you = int(input("--> "))
    c += 1
    off = answer - you
    if off == 0:
        print("Correct! You needed " + str(c) + " tries")
        break
    if off <= 1: print("You are scalding hot")
    elif off <= 2: print("You are extremely warm")
    elif off <= 3: print("You are very warm")
    elif off <= 5: print("You are warm")
    elif off <= 8: print("You are cold")
    elif off <= 13: print("You are very cold")
    elif off <= 20: print("You are extremely cold")
    else: print("You are icy freezing miserably cold")
# expect: wrong-hint, distance-without-abs
