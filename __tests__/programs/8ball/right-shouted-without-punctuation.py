from random import shuffle
good = ["it is certain","it is decidedly so","without a doubt","yes definitely","you may rely on it","as i see it yes","most likely","outlook good","yes","signs point to yes"]
meh = ["reply hazy try again","ask again later","better not tell you now","cannot predict now","concentrate and ask again"]
bad = ["dont count on it","my reply is no","my sources say no","outlook not so good","very doubtful"]
def main():
    print("Whats you're yes or no question")
    input()
    everything = good + meh + bad
    shuffle(everything)
    print(">>>", everything[0].upper(), "<<<")
    main()
main()
