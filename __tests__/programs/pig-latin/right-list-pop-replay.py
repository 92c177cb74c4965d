def translate(w):
    letters = list(w)
    letters.append(letters.pop(0))
    return "".join(letters) + "ay"

again = "yes"
while again in ("yes", "y"):
    w = input("Word to translate --> ").strip()
    if w.isalpha():
        print(w, "-->", translate(w).upper())
    else:
        print("ERROR: invalid input")
    again = input("Do another one? (yes/no) ").lower()
print("oodbyegay!")
