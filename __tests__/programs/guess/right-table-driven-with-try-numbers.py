import random
temps = [(1,"scalding hot"),(2,"extremely warm"),(3,"very warm"),(5,"warm"),(8,"cold"),(13,"very cold"),(20,"extremely cold"),(99,"icy freezing miserably cold")]
ends = [(1,"That was lucky!"),(4,"That was amazing!"),(6,"That was okay."),(7,"Meh."),(9,"This is not your game."),(10**9,"You are the worst guesser I've ever seen.")]
def look(t, v):
    for lim, s in t:
        if v <= lim:
            return s
num = random.randint(1, 50)
print("im thinking of a number 1-50, bet u cant get it")
tries = 0
while True:
    g = input("try #%d: " % (tries + 1))
    if not g.isdigit() or not 1 <= int(g) <= 50:
        print("1 to 50 genius")
        continue
    g = int(g)
    tries += 1
    if g == num:
        break
    print("lol", g, "is", look(temps, abs(g - num)), "(too high)" if g > num else "(too low)")
print("ugh fine it was", num, "and you got it in", tries, "try" if tries == 1 else "tries")
print(look(ends, tries))
