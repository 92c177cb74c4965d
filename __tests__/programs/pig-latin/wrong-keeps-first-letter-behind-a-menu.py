m = input("(E)ncode or (D)ecode? ").upper()
w = input("Word: ")
if m == "E":
    print(w + w[0] + "ay")
# expect: wrong-answer, usual-mistake
