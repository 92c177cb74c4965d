while True:
    try:
        c = float(input("Degrees C? "))
        break
    except ValueError:
        print("Numbers only please")
print("Fahrenheit:", round(c * 9 / 5 + 32, 2))
print("Kelvin:", round(c + 273.15, 2))
