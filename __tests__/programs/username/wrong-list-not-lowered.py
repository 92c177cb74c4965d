users = ["tulip", "daisy", "poppy", "lilac", "peony", "aster", "lotus", "Pansy", "orchid", "violet"]
n = input("Username: ")
if not 4 <= len(n) <= 20:
    print("Wrong length")
elif n.lower() in users:
    print("Taken")
else:
    print("Accepted")
# expect: name-accepted
