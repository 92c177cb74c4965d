"""a letter that repeats is counted only once"""

text = input("Enter some text: ")
print("Number of letters:", len({letter for letter in text.lower() if letter.isalpha()}))
