from random import randint
from fortunes import GOOD, UNSURE, BAD

everything = GOOD + UNSURE + BAD
print("( 8 )  MAGIC EIGHT BALL")
while True:
    question = input("Your question (or quit): ")
    if question.lower() == "quit":
        break
    print(">>", everything[randint(0, len(everything) - 1)].upper())
print("Come back soon")
