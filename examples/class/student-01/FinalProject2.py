print("Welcome to the Pig Latin translator!")
word = input("Enter a word: ")
if word.isalpha():
    word = word.lower()
    print("In Pig Latin that is", word[1:] + word[0] + "ay")
else:
    print("That is not a word.")
