print("There are", len(input("Word: ")), "letters")
