w = input("Word: ")
print("".join(sorted(w, reverse=True)))
# expect: wrong-answer
