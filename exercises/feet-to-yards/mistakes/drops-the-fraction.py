"""it drops the fraction, as // and int() do: divide with /"""

feet = float(input("How many feet? "))
print(feet // 3, "yards")
