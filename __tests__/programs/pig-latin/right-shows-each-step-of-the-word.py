# project 2 pig latin
import sys
word = input("Type any english word\n").lower()
if not word.isalpha():
    print("ERROR - I cant translate that")
    sys.exit()
print("Step 1: the first letter is", word[0])
print("Step 2: whats left is", word[1:])
moved = word[1:] + word[0]
print("Step 3: move it to the back:", moved)
print("Step 4: add the ending:", moved + "ay")
