while True:
    x = input("Feet (q to quit): ")
    if x.lower() == "q":
        break
    print("Feet:", x)
    print("Yards:", float(x) / 3)
print("bye")
