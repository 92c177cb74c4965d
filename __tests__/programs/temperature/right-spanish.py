grados = float(input("Introduce los grados Celsius: "))
f = grados * 9 / 5 + 32
print("Son {:.2f} grados Fahrenheit".format(f))
