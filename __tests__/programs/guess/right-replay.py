from random import randint
def heat(d):
    if d == 1: return "SCALDING HOT"
    if d == 2: return "EXTREMELY WARM"
    if d == 3: return "VERY WARM"
    if d < 6: return "WARM"
    if d < 9: return "COLD"
    if d < 14: return "VERY COLD"
    if d < 21: return "EXTREMELY COLD"
    return "ICY FREEZING MISERABLY COLD"
play = "y"
while play == "y":
    number = randint(1, 50)
    count = 1
    guess = int(input("Guess #1: "))
    while guess != number:
        count += 1
        guess = int(input(heat(abs(number - guess)) + "! Guess #" + str(count) + ": "))
    print("You got it! Number of guesses:", count)
    play = input("Play again? (y/n) ")
