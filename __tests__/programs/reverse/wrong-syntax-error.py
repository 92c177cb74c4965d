s = input("Text: ")
for c in s
    print(c)
