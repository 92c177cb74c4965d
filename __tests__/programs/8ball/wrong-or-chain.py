import random
input("Ask me a yes or no question: ")
roll = random.randint(1, 10)
if roll == 1 or 2:
    print("It is certain")
elif roll == 3 or 4:
    print("Most likely")
elif roll == 5 or 6:
    print("Ask again later")
elif roll == 7 or 8:
    print("My reply is no")
else:
    print("Very doubtful")
# expect: fortune-fixed
