again = "yes"
while again == "yes":
    word = input("Word to translate: ").lower()
    if not word.isalpha():
        print("That is not a word.")
        continue
    print("Translation:", word[1:] + word[0] + "ay")
    again = input("Do you want to go again? ")
