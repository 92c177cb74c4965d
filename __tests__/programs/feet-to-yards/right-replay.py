while True:
    try:
        feet = int(input("Length in feet: "))
        print(feet, "feet =", feet // 3, "yards and", feet % 3, "feet")
    except:
        print("Invalid, enter 1 whole number")
