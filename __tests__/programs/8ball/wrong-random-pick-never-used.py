import random

replies = ["It is certain", "It is decidedly so", "Without a doubt", "Yes definitely",
           "You may rely on it", "As I see it, yes", "Most likely", "Outlook good",
           "Yes", "Signs point to yes", "Reply hazy, try again", "Ask again later",
           "Better not tell you now", "Cannot predict now", "Concentrate and ask again",
           "Don't count on it", "My reply is no", "My sources say no",
           "Outlook not so good", "Very doubtful"]
pick = 0

def shake():
    pick = random.randint(0, 19)

input("What do you want to know? ")
shake()
print("Magic 8 Ball:", replies[pick])
# expect: fortune-fixed
