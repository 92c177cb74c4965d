print("Welcome to the Pig Latin Translator! Let's play today.")
name = input("What is your name? ")
print("Okay " + name + ", nice to meet you!")
original = input("Enter a word: ")
if len(original) > 0 and original.isalpha():
    word = original.lower()
    print("You typed '" + original + "'.")
    print("In Pig Latin we say " + word[1:] + "-" + word[0] + "ay. Have a nice day!")
else:
    print("Sorry " + name + ", " + original + " is not a word, okay?")
