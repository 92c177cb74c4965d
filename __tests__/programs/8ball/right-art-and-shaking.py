import random, time
A = """It is certain|It is decidedly so|Without a doubt|Yes definitely|You may rely on it|As I see it, yes|Most likely|Outlook good|Yes|Signs point to yes|Reply hazy, try again|Ask again later|Better not tell you now|Cannot predict now|Concentrate and ask again|Don't count on it|My reply is no|My sources say no|Outlook not so good|Very doubtful""".split("|")
print("   .---.\n  / (8) \\\n  \\     /\n   '---'")
while True:
    q = input("ask me anything mortal: ")
    print("*shake shake*")
    time.sleep(0.1)
    print('You asked "' + q + '" and the spirits say... ' + random.choice(A) + "!")
    if input("more questions? y/n ") != "y":
        print("begone")
        break
