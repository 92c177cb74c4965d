def main():
    print("Unit Converter")
    print("1. Feet to yards")
    print("2. Yards to feet")
    choice = input("Pick an option (1 or 2): ")
    if choice == "1":
        f = float(input("Enter feet: "))
        print(f"{f} ft = {f / 3:.3f} yd")
    elif choice == "2":
        y = float(input("Enter yards: "))
        print(f"{y} yd = {y * 3:.3f} ft")
    else:
        print("Thats not an option")

main()
