"""it translates what is not a word: check first, as isalpha() does"""

word = input("Enter a word: ").lower()
print(word[1:] + word[:1] + "ay")
