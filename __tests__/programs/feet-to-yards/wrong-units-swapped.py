feet = float(input("Length: "))
yards = round(feet / 3, 2)
print(feet, "yards is equal to", yards, "feet")
# expect: numbers-swapped
