"""0.3 is not a third, and long lengths show it: divide by 3"""

feet = float(input("How many feet? "))
print(feet * 0.3, "yards")
