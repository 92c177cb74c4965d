"""the word is not checked first, as isalpha() would do"""

word = input("Enter a word: ").lower()
print(word[1:] + word[:1] + "ay")
