print("1. Celsius to Fahrenheit")
print("2. Fahrenheit to Celsius")
choice = input("Choose 1 or 2: ")
if choice == "1":
    t = float(input("Temperature: "))
    print("Result:", t * 9 / 5 + 32, "F")
elif choice == "2":
    t = float(input("Temperature: "))
    print("Result:", (t - 32) * 5 / 9, "C")
else:
    print("Invalid choice")
