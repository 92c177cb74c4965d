USERS = ("redfox", "bluejay", "greenfrog", "blackcat", "whiteowl", "greywolf", "pinkpig", "brownbear", "goldfish", "silverback")
name = input("New username: ")
ok = True
if len(name) >= 4 and len(name) <= 20:
    print("Length is good")
else:
    print("Length is not good")
    ok = False
for u in USERS:
    if u.upper() == name.upper():
        print("That name already exists")
        ok = False
if ok:
    print("Username accepted")
else:
    print("Username rejected")
