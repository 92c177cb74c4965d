"""it translates what is not a word: check first, as isalpha() does"""

word = input("Enter a word: ").lower()
if word == "":
    print("That is not a word.")
else:
    print(word[1:] + word[0] + "ay")
