y = int(input("Type a year like 2024: "))
if y < 2026:
    verb = "was"
else:
    verb = "will be"
if y % 4 == 0 and not (y % 100 == 0 and y % 400 != 0):
    print(y, verb, "a leap year :)")
else:
    print(y, verb, "a normal year :(")
