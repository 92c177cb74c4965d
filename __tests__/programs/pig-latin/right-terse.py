w = input()
print(w[1:] + w[0] + "ay" if w.isalpha() else "no")
