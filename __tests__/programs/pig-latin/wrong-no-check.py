word = input("Word: ")
print(word[1:] + word[:1] + "ay")
# expect: answers-refused, usual-mistake
