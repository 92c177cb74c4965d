y = int(input("Enter year: "))
if y % 4 != 0 or (y % 100 == 0 and y % 400 != 0):
    print("Leap year")
else:
    print("Not a leap year")
# expect: wrong-answer
