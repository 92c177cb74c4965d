again = "y"
while again == "y":
    c = float(input("Celsius: "))
    print("Fahrenheit: %.2f" % (c * 9 / 5 + 32))
    again = input("Convert another? (y/n) ").lower()
print("Bye")
