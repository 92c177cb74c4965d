f = float(input("Feet: "))
d = int(input("How many decimal places? "))
print(round(f*3, d), "yards")
# expect: wrong-answer, usual-mistake
