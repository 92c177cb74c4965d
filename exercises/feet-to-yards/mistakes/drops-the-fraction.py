"""// or int() drops the fraction: divide with /"""

feet = float(input("How many feet? "))
print(feet // 3, "yards")
