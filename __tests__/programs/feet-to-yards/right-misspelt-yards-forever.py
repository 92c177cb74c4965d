total = 0
def convert():
    global total
    try:
        x = float(input("ft? "))
    except ValueError:
        print("numbers only plz")
        return
    total += 1
    print("conversion #" + str(total))
    print("thats", x / 3, "yeards")
while 1:
    convert()
