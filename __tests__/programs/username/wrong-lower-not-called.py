users = ["tulip", "daisy", "poppy", "lilac", "peony", "aster", "lotus", "pansy", "orchid", "violet"]
n = input("Username: ")
if len(n) < 4 or len(n) > 20:
    print("Invalid length")
elif n.lower in users:
    print("Taken")
else:
    print("Available")
# expect: name-accepted, missing-brackets
