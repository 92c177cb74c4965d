def convert(ft):
    return ft / 3.0

print("=========================")
print(" FEET TO YARDS CONVERTER")
print(" (1 yard = 3 feet)")
print("=========================")
try:
    ft = float(input("Enter the lenght in feet: "))
    print("There are", round(convert(ft), 4), "yards in", ft, "feet.")
except ValueError:
    print("You have to enter a number!")
input("Press enter to exit")
