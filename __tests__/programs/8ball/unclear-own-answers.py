import random
input("Question? ")
print(random.choice(["Yes", "No way", "Yes, of course", "Maybe"]))
