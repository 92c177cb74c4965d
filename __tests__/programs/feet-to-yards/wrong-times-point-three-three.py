# 1 foot = 0.33 yards
RATE = 0.33

again = "yes"
while again == "yes":
    ft = float(input("Feet: "))
    yd = ft * RATE
    print("That is %.1f yards" % yd)
    again = input("Do you want to convert again? (yes/no) ")
# expect: wrong-answer, usual-mistake
