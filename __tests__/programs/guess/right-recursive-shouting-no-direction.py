from random import randint
secret = randint(1, 50)
n = 0
def ask():
    global n
    print("GUESS A NUMBER BETWEEN 1 AND 50")
    try:
        g = int(input())
    except ValueError:
        return ask()
    if g < 1 or g > 50:
        return ask()
    n += 1
    d = abs(secret - g)
    if d == 0:
        print("CONGRATULATIONS!!! NUMBER OF TRIES:", n)
        exit()
    elif d == 1: print("\033[31mSCALDING HOT\033[0m")
    elif d == 2: print("EXTREMELY WARM")
    elif d == 3: print("VERY WARM")
    elif d < 6: print("WARM")
    elif d < 9: print("COLD")
    elif d < 14: print("VERY COLD")
    elif d < 21: print("EXTREMELY COLD")
    else: print("\033[34mICY FREEZING MISERABLY COLD\033[0m")
    ask()
ask()
