import random
answers = ["It is certain","It is decidedly so","Without a doubt","Yes definitely","You may rely on it","As I see it, yes","Most likely","Outlook good","Yes","Signs point to yes","Reply hazy, try again","Ask again later","Better not tell you now","Cannot predict now","Concentrate and ask again","Don't count on it","My reply is no","My sources say no","Outlook not so good","Very doubtful"]
while True:
    q = input("Question (or quit): ")
    if q == "quit":
        exit()
    print("8 ball sez:", answers[random.randint(1, 20)])
# expect: crash, index-too-large
