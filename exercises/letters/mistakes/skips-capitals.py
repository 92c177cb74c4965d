"""capital letters are not counted"""

text = input("Enter some text: ")
print("Number of letters:", sum(letter.islower() for letter in text))
