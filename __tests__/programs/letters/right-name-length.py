w = input("What is your name? ")
print("Your name has", len(w), "letters")
