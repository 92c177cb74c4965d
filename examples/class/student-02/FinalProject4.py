backwards = ""
for letter in input("Word? "):
    backwards = letter + backwards
print(backwards)
