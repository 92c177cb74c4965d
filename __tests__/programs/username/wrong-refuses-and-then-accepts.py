users = ["tulip", "daisy", "poppy", "lilac", "peony", "aster", "lotus", "pansy", "orchid", "violet"]
n = input("Username: ")
if len(n) < 4:
    print("Too short")
if len(n) > 20:
    print("Too long")
if n.lower() in users:
    print("Already taken")
else:
    print("Username accepted")
# expect: name-refused-and-accepted
