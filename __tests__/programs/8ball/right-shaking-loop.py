from random import randint
import time

good = ("It is certain", "It is decidedly so", "Without a doubt", "Yes definitely", "You may rely on it",
        "As I see it yes", "Most likely", "Outlook good", "Yes", "Signs point to yes")
meh = ("Reply hazy try again", "Ask again later", "Better not tell you now", "Cannot predict now",
       "Concentrate and ask again")
bad = ("Dont count on it", "My reply is no", "My sources say no", "Outlook not so good", "Very doubtful")
everything = good + meh + bad

print("(8) MAGIC 8 BALL (8)")
while True:
    q = input("What do you wish to know? (type quit to leave) ")
    if q.lower() == "quit":
        break
    print("shaking...")
    time.sleep(0.2)
    print(everything[randint(0, 19)])
print("Farewell")
