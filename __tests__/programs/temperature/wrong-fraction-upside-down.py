c = float(input("Celsius? "))
print(c, "C =", round(c * 5 / 9 + 32, 1), "F")
# expect: wrong-answer
