taken = ["bob", "al", "sunny", "cloudy", "rainy", "windy", "snowy", "foggy", "stormy", "misty"]
while True:
    n = input("Username to check (q to quit): ")
    if n == "q":
        break
    print("Your name has", len(n), "characters")
    if n.lower() in taken:
        print(n.title(), "is not available")
    elif len(n) < 4:
        print("You need", 4 - len(n), "more")
    elif len(n) > 20:
        print("Remove", len(n) - 20)
    else:
        print(n.title(), "is not taken, it's all yours")
