# converts feet into yards
# there is three feet in a yard

def main():
    feet = float(input("Enter the distence in feet: "))
    yards = feet / 3.0
    print("+----------------------+")
    print("  Feet  : {:>10}".format(feet))
    print("  Yards : {:>10.2f}".format(yards))
    print("+----------------------+")
    input("Press enter to exit")

main()
