"""a year that ends in 00 is a leap year only if it can be divided by 400"""

year = int(input("Which year? "))
print("a leap year" if year % 4 == 0 else "not a leap year")
