alphabet = "abcdefghijklmnopqrstuvwxyz"
words = input("Enter a word or phrase: ")
words.lower()
total = 0
for letter in words:
    if letter in alphabet:
        total = total + 1
print("That has %d letters in it" % total)
# expect: wrong-answer, result-not-kept
