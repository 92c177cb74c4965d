"""the count is off by one"""

text = input("Enter some text: ")
print("Number of letters:", sum(letter.isalpha() for letter in text) - 1)
