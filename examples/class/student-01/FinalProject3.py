feet = float(input("How many feet? "))
print(feet, "feet is", round(feet / 3, 2), "yards")
