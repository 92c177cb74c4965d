word = input("Word: ")
print({letter: word.count(letter) for letter in word})
