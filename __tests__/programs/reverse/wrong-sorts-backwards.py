w = input("Word: ")
print("".join(sorted(w, reverse=True)))
