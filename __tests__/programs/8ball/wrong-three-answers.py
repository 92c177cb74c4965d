import random
name=input("What is your name? ")
while True:
    input("What is your question, "+name+"? ")
    print(name+", "+random.choice(["yes","ask again later","my sources say no"])+"!")
    if input("Ask again? ").lower().startswith("n"): break
# expect: fortunes-missing
