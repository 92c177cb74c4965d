taken = ["admin", "root", "coolkid", "dragon", "sunny1",
         "player1", "ninja", "pizza", "rocket", "shadow"]

new = input("New username: ")
if new.lower() in taken:
    print("Username is taken")
elif len(new) <= 4:
    print("Username is too short")
elif len(new) >= 20:
    print("Username is too long")
else:
    print("Username accepted")
# expect: name-refused
