feet = float(input("Length in feet: "))
print("That is", round(feet / 3), "yards.")
# expect: whole-yards
