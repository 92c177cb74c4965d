t = input("Celsius: ")
while not t.replace(".", "").isdigit():
    t = input("That is not a number. Celsius: ")
print(round(float(t) * 9 / 5 + 32, 1), "Fahrenheit")
