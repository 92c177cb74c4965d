import calendar
choice = ""
while choice != "2":
    print("1) Check a year")
    print("2) Quit")
    choice = input("Option: ")
    if choice == "1":
        y = int(input("Year: "))
        print("Is", y, "a leap year?", "Yep" if calendar.isleap(y) else "Nope")
