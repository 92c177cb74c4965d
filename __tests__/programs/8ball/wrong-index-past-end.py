import random
answers = ["It is certain", "Most likely", "Ask again later", "Very doubtful", "My reply is no"]
input("Question: ")
print(answers[random.randint(0, len(answers))])
# expect: crash
