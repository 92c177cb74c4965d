text = input(“Enter a word: ”)
print(text[::-1])
# expect: crash, curly-quotes
