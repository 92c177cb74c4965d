"""each word is reversed, but not their order"""

text = input("Enter some text: ")
print(" ".join(word[::-1] for word in text.split()))
