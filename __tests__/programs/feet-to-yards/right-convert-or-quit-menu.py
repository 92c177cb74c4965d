def menu():
    print("1) Convert feet to yards")
    print("2) Quit")
    return input("Pick an option: ")

choice = menu()
while choice != "2":
    if choice == "1":
        f = float(input("Enter feet: "))
        print("%g ft = %.4f yd" % (f, f / 3))
    else:
        print("Not an option")
    choice = menu()
print("bye")
