import calendar
y = int(input("Year: "))
print("Leap year" if calendar.isleap(y) else "Common year")
