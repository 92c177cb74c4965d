"""the first letter is not removed from the front"""

word = input("Enter a word: ").lower()
if word.isalpha():
    print(word + word[0] + "ay")
else:
    print("That is not a word.")
