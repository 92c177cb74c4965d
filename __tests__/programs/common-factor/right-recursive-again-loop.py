def gcf(a, b):
    if b == 0:
        return a
    return gcf(b, a % b)

while True:
    x = int(input("x: "))
    y = int(input("y: "))
    print("The GCF of", x, "and", y, "is", gcf(x, y))
    if input("Go again? (y/n) ") == "n":
        break
