text = input(“Enter a word: ”)
print(text[::-1])
