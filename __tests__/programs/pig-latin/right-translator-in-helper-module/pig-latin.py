import wordtools

name = input("Hi whats your name? ")
print("Nice to meet you " + name)
w = input("Give me a word and ill put it in pig latin: ")
if wordtools.is_word(w):
    print("Translation: {}".format(wordtools.piggify(w)))
else:
    print("Sorry {}, that is invalid.".format(name))
