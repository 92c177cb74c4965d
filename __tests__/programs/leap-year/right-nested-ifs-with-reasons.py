year = int(input("Enter a year: "))
if year % 4 == 0:
    if year % 100 == 0:
        if year % 400 == 0:
            print(year, "is a leap year because it divides by 400")
        else:
            print(year, "is not a leap year because it is a century")
    else:
        print(year, "is a leap year because it is not a century and divides by 4")
else:
    print(year, "is not a leap year because it does not divide by 4")
