""""ay" is not added at the end"""

word = input("Enter a word: ").lower()
if word.isalpha():
    print(word[1:] + word[0])
else:
    print("That is not a word.")
