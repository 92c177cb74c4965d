print("Type a word")
w = input()
print(len(w))
