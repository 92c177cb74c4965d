print("~~~ elcomeway ~~~")
word = input("what word u want translated? ").lower()
if word.isalpha():
    f = word[0]
    rest = word.replace(f, "")
    print("Ta-da!", word, "turns in to", rest + f + "ay", ":)")
else:
    print("Thats not a word dummy")
# expect: wrong-answer, usual-mistake
