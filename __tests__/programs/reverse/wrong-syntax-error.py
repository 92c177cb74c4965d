s = input("Text: ")
for c in s
    print(c)
# expect: crash, missing-colon
