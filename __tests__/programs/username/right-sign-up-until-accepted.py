users = ["admin", "guest", "pixelcat", "moonboots", "tacotruck",
         "bluefox", "gamer99", "skater", "bookworm", "nightowl"]

while True:
    name = input("Choose a username: ")
    if len(name) < 4:
        print("Too short, you need at least 4 characters")
    elif len(name) > 20:
        print("Too long, the most is 20 characters")
    elif name.casefold() in users:
        print("Sorry that one is already taken")
    else:
        print(name, "is available. Welcome to the club!")
        break
