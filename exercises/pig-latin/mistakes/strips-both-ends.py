"""strip() removes the letter from the end too: use word[1:]"""

word = input("Enter a word: ").lower()
if word.isalpha():
    print(word.strip(word[0]) + word[0] + "ay")
else:
    print("That is not a word.")
