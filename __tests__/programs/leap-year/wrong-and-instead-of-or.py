print("Leap year checker")
y = int(input("year: "))
if y % 4 == 0 and y % 100 != 0 and y % 400 == 0:
    print("It's a leap year!")
else:
    print("It's not a leap year.")
# expect: wrong-answer, same-every-time
