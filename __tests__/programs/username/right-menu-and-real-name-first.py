users = ["user01", "user02", "user03", "user04", "user05", "user06", "user07", "user08", "user09", "user10"]
while True:
    print("1 - List members")
    print("2 - Join")
    print("3 - Exit")
    c = input("Choice: ")
    if c == "1":
        print(users)
    elif c == "2":
        first = input("What is your first name? ")
        u = input("What username would you like, " + first + "? ")
        if len(u) not in range(4, 21):
            print("Error: bad length")
        elif u.lower() in users:
            print("Error: not unique")
        else:
            users.append(u.lower())
            print("Welcome to the club. We now have", len(users), "members")
    elif c == "3":
        break
