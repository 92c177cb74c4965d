w = list(input("Word: "))
w.reverse()
print(w)
