"""it counts words, not letters"""

text = input("Enter some text: ")
print("Number of letters:", len(text.split()))
