sentence = input("Enter a sentence: ")
print("That has", len(sentence), "letters")
