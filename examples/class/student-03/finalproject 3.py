feet = float(input("Feet: "))
print("That is %.2f yards" % (feet / 3))
input("Press Enter to exit")
