print(reversed(input("Text: ")))
