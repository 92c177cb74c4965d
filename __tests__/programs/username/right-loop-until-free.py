users = ["admin", "guest", "skater99", "bluefox", "pizzalover", "root", "coder123", "moonpie", "tiger7", "webmaster"]

while True:
    name = input("Choose a username: ")
    if len(name) < 4:
        print("That username is too short.")
    elif len(name) > 20:
        print("That username is too long.")
    elif name.casefold() in users:
        print("Sorry, that one is already taken.")
    else:
        print(name + " is available. Welcome aboard!")
        break
