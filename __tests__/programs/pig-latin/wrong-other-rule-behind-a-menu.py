m = input("(E)ncode or (D)ecode? ").upper()
w = input("Word: ")
if m == "E":
    print(w + "ay" if w[0] in "aeiou" else w[1:] + w[0] + "ay")
# expect: wrong-answer, usual-mistake
