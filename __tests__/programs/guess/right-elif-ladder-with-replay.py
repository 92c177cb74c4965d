from random import randint

def temp(off):
    if off == 1: return "scalding hot"
    elif off == 2: return "extremely warm"
    elif off == 3: return "very warm"
    elif off <= 5: return "warm"
    elif off <= 8: return "cold"
    elif off <= 13: return "very cold"
    elif off <= 20: return "extremely cold"
    return "icy freezing miserably cold"

def game():
    number = randint(1, 50)
    print("I'm thinking of a number from 1-50")
    history = []
    while number not in history:
        try:
            g = int(input("Attempt %d: " % (len(history) + 1)))
        except ValueError:
            continue
        if g < 1 or g > 50:
            print("Out of range")
            continue
        history.append(g)
        if g != number:
            print("%d is %s!" % (g, temp(abs(number - g))))
    print("You got it! The number was %d and it took you %d guesses" % (number, len(history)))

game()
while input("Play again? (y/n) ") == "y":
    game()
