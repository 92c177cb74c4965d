def translate(word):
    first = word[0]
    rest = word.replace(first, "")
    return rest + first + "ay"

print("*** Pig Latin ***")
w = input("word? ").lower()
while not w.isalpha():
    print("that isnt a word, try again")
    w = input("word? ").lower()
print(f"{w} becomes {translate(w)}")
# expect: wrong-answer, usual-mistake
