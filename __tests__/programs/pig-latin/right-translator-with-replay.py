print("~" * 30)
print("  IGPAY ATINLAY TRANSLATOR")
print("~" * 30)
more = "y"
while more == "y":
    text = input("Your word: ").strip()
    if text == "":
        print("You didnt type anything")
    elif text.isalpha() == False:
        print("%s is not a valid word" % text)
    else:
        print("%s => %s%say" % (text, text[1:].lower(), text[0].lower()))
    more = input("Another one? y/n ").lower()
print("Oodbyegay!")
