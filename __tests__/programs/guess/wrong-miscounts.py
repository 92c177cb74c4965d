import random
n, tries = random.randint(1, 50), 0
g = int(input("Guess: "))
while g != n:
    d = abs(g - n)
    print("scalding hot" if d == 1 else "extremely warm" if d == 2 else "very warm" if d == 3 else "warm" if d <= 5
          else "cold" if d <= 8 else "very cold" if d <= 13 else "extremely cold" if d <= 20 else "icy freezing miserably cold")
    g, tries = int(input("Guess: ")), tries + 1
print("Congratulations. You figured it out in", tries, "tries.")
# expect: wrong-tries, tries-one-short
