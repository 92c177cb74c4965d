import random
r = ["It is certain","It is decidedly so","Without a doubt","Yes definitely","You may rely on it","As I see it, yes","Most likely","Outlook good","Yes","Signs point to yes","Reply hazy, try again","Ask again later","Better not tell you now","Cannot predict now","Concentrate and ask again","Don't count on it","My reply is no","My sources say no","Outlook not so good","Very doubtful"]
def shake():
    random.seed(8)
    return random.choice(r)
input("What do you wish to know? ")
print("thinking real hard...")
print(shake())
# expect: fortune-fixed
