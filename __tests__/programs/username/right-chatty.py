current_users = ["admin", "wizard", "tiger99", "coolcat", "rocket", "pixel", "ninja", "sunny", "maple", "orbit"]
print("Welcome! A username must be between 4 and 20 characters.")
while True:
    new = input("Choose your username: ")
    if len(new) < 4:
        print("That one is too short.")
    elif len(new) > 20:
        print("That one is too long.")
    elif new.lower() in current_users:
        print("Somebody has already taken that.")
    else:
        print("Great, " + new + " is available!")
        break
