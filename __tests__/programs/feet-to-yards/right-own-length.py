feet = 5280
print(feet, "feet is", feet/3, "yards")
