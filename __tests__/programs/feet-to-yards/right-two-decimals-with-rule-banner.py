FEET_PER_YARD = 3

print("Feet to Yards Converter v1.0")
print("(remember 3 feet = 1 yard)")
print()

feet = float(input("How many feet? "))
yards = feet / FEET_PER_YARD
print(f"{feet:,.2f} feet is equal to {yards:,.2f} yards")
