choice = ""
while choice != "q":
    choice = input("[r] Reverse a word  [q] Quit\n> ")
    if choice == "r":
        letters = list(input("Word: "))
        letters.reverse()
        print("".join(letters))
