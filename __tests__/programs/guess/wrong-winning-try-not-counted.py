import random

limits = [1, 2, 3, 5, 8, 13, 20, 50]
words = ["scalding hot", "extremely warm", "very warm", "warm", "cold",
         "very cold", "extremely cold", "icy freezing miserably cold"]
answer = random.randrange(1, 51)
count = 0
print("I picked a number between 1 and 50. Try and guess!")
while True:
    g = int(input("> "))
    if g == answer:
        print(f"Congratulations. You figured it out in {count} tries.")
        break
    count += 1
    for i in range(8):
        if abs(g - answer) <= limits[i]:
            print("Your guess is " + words[i])
            break
# expect: wrong-tries, tries-one-short
