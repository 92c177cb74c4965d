feet = input("Feet: ")
print(feet / 3, "yards")
