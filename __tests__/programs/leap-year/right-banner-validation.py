print("*** LEAP YEAR OR NOT? ***")
print("A leap year has 29 days in February.")
y = input("> ")
while not y.isdigit():
    y = input("Not a year, try again > ")
y = int(y)
if y % 4 != 0 or (y % 100 == 0 and y % 400 != 0):
    print("NOT LEAP")
else:
    print("LEAP")
