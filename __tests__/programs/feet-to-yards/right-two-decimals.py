# 3 feet = 1 yard
feet = float(input("How many feet? "))
yards = feet / 3
print("%.2f feet is equal to %.2f yards" % (feet, yards))
