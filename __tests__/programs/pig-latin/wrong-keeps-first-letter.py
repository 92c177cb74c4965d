word = input("Word: ")
print(word + word[0] + "ay" if word.isalpha() else "empty")
# expect: wrong-answer, usual-mistake
