def convert(c):
    return 9 / 5 * c + 32

c = float(input("Temperature (e.g. 21.5): "))
print(round(convert(c), 1), "F is the same as", c, "C")
if c <= 0:
    print("Brr! Water freezes at 32 F.")
elif c > 30:
    print("Drink lots of water")
input("Press Enter to exit")
