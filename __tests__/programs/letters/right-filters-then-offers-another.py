print("LETTER COUNTER (project 10)")
while True:
    phrase = input("Say something: ")
    only = [c for c in phrase if c.isalpha()]
    if len(only) == 1:
        print("That has 1 letter")
    else:
        print("That has %d letters" % len(only))
    if input("Try again? (y/n): ") != "y":
        break
