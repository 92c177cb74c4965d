"""the word is not checked first, as isalpha() would do"""

word = input("Enter a word: ").lower()
if word == "":
    print("That is not a word.")
else:
    print(word[1:] + word[0] + "ay")
