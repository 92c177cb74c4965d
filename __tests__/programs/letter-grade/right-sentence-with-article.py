s = int(input("What did you score? "))
if s >= 90:
    print("You got an A!")
elif s >= 80:
    print("You got a B!")
elif s >= 70:
    print("You got a C.")
elif s >= 60:
    print("You got a D.")
else:
    print("You got an F.")
