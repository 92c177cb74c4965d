while True:
    print("1. Yards to feet")
    print("2. Feet to yards")
    print("3. Quit")
    choice = input("Your choice: ")
    if choice == "1":
        print(float(input("Yards: ")) * 3, "feet")
    elif choice == "2":
        print(float(input("Feet: ")) / 3, "yards")
    elif choice == "3":
        break
