def pig(word):
    if word[0] in "aeiou":
        return word + "way"
    return word[1:] + word[0] + "ay"

w = input("What word should I translate? ")
if w.isalpha():
    print("{} becomes {}".format(w, pig(w.lower())))
else:
    print("Please only use letters")
# expect: wrong-answer, usual-mistake
