print("Welcome to the Pig Latin Translater!")
print("Example: pig turns into igpay")
word = input("Type a word in english: ")
while not word.isalpha():
    print("Oops! Letters only please.")
    word = input("Type a word in english: ")
new = word[1:] + word[0] + "ay"
print('"{}" in Pig Latin is "{}".'.format(word, new.capitalize()))
