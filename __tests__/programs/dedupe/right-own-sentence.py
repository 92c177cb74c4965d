sentence = "the cat saw the dog"
print(" ".join(dict.fromkeys(sentence.split())))
