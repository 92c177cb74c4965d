"""a vowel at the start gets a rule of its own, but here every first letter moves"""

word = input("Enter a word: ").lower()
if word.isalpha():
    if word[0] in "aeiou":
        print(word + "way")
    else:
        print(word[1:] + word[0] + "ay")
else:
    print("That is not a word.")
