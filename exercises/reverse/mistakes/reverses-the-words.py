"""the words are reversed, not the characters"""

text = input("Enter some text: ")
print(" ".join(reversed(text.split())))
