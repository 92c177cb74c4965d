users = ["tulip", "daisy", "poppy", "lilac", "peony", "aster", "lotus", "pansy", "orchid", "violet"]
n = input("Username: ")
if len(n) < 4 and len(n) > 20:
    print("Wrong length")
elif n.lower() in users:
    print("Already taken")
else:
    print("Welcome")
# expect: name-accepted
