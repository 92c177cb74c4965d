"""the first letter is dropped, not moved to the end"""

word = input("Enter a word: ").lower()
if word.isalpha():
    print(word[1:] + "ay")
else:
    print("That is not a word.")
