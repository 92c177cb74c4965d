"""it multiplies by 3 where it should divide"""

feet = float(input("How many feet? "))
print(feet * 3, "yards")
