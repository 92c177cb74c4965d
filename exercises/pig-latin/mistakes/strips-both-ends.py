"""the letter is lost from the end too, as it is with strip(): use word[1:]"""

word = input("Enter a word: ").lower()
if word.isalpha():
    print(word.strip(word[0]) + word[0] + "ay")
else:
    print("That is not a word.")
