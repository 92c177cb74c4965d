print("How many letters are in your word?")
word = input("Word: ")
found = {}
for letter in word:
    if letter.isalpha():
        found[letter] = 1

print("Number of letters: {}".format(len(found)))
# expect: wrong-answer, usual-mistake
