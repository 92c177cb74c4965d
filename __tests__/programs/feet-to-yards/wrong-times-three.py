feet = float(input("Feet: "))
print(feet, "feet is", feet * 3, "yards")
# expect: wrong-answer, usual-mistake
