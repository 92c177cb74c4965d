users = ["tulip", "daisy", "poppy", "lilac", "peony", "aster", "lotus", "pansy", "orchid", "violet"]
n = input("Username: ")
if len(n) < 4 or len(n) > 20:
    print("Invalid length")
else:
    for u in users:
        if u == n.lower():
            print("Taken")
        else:
            print("Available")
# expect: name-refused-and-accepted
