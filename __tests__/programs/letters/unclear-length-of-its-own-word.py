word = "banana"
print(word, "has", len(word), "letters")
