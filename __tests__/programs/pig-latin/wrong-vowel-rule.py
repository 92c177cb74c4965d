word = input("Word: ").lower()
if not word.isalpha():
    print("Invalid")
elif word[0] in "aeiou":
    print(word + "way")
else:
    print(word[1:] + word[0] + "ay")
# expect: wrong-answer, usual-mistake
