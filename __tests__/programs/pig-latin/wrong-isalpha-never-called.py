# Pig Latin
ending = "ay"
word = input("Please enter a word: ")

if len(word) > 0 and word.isalpha:
    word = word.lower()
    result = word[1:] + word[0] + ending
    print("Your new word is: " + result)
else:
    print("Invalid word!")
# expect: answers-refused, missing-brackets
