import os
os.system("cls")
print("=== FEET -> YARDS (3 ft = 1 yd) ===")
feet = int(input("Feet: "))
print("-" * 20)
print("Feet:", feet, " Yards:", "%.3f" % (feet / 3))
print("-" * 20)
input("Press Enter to exit")
