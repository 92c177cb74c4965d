print("Pig Latin Translator")
word = input("Enter a word: ").lower()
if len(word) > 0 and word.isalpha:
    print("Your word in pig latin is", word[1:] + word[0] + "ay")
else:
    print("That's not a word!")
# expect: answers-refused, missing-brackets
