import random
import time
answers = ["It is certain.", "It is decidedly so.", "Without a doubt.", "Yes - definitely.",
           "You may rely on it.", "As I see it, yes.", "Most likely.", "Outlook good.", "Yes.",
           "Signs point to yes.", "Reply hazy, try again.", "Ask again later.",
           "Better not tell you now.", "Cannot predict now.", "Concentrate and ask again.",
           "Don't count on it.", "My reply is no.", "My sources say no.", "Outlook not so good.",
           "Very doubtful."]
while True:
    question = input("Ask me a yes or no question: ")
    print("You asked:", question)
    print("Shaking...")
    time.sleep(3)
    print("The Magic 8 Ball says:", random.choice(answers))
    if input("Would you like to ask another? (Y/N) ").upper() != "Y":
        break
print("Goodbye!")
