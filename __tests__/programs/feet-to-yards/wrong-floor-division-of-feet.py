def convert(feet):
    yards = feet // 3
    return yards

print("Welcome to my converter")
feet = float(input("Enter number of feet: "))
print("Converting...")
print("{} feet is {} yards".format(feet, convert(feet)))
# expect: wrong-answer, usual-mistake
