print("There are", len(input("Text: ")), "letters")
