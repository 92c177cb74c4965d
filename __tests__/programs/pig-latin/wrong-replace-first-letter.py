word = input("word: ").lower()
if not word.isalpha():
    print("invalid word")
else:
    first = word[0]
    rest = word.replace(first, "")
    print("Translation: " + rest + first + "ay")
# expect: wrong-answer, usual-mistake
