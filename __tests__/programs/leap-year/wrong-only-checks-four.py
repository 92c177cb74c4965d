y = int(input("Enter a year: "))
if y % 4 == 0:
    print(y, "is a leap year")
else:
    print(y, "is not a leap year")
# expect: wrong-answer, hint
