"""32 is added before the multiplication, not after it"""

celsius = float(input("Degrees Celsius: "))
print((celsius + 32) * 9 / 5)
