users = ["tulip", "daisy", "poppy", "lilac", "peony", "aster", "lotus", "pansy", "orchid", "violet"]
n = input("Username: ")
if not 4 <= len(n) <= 20:
    print("Wrong length")
elif n in users:
    print("Taken")
else:
    print("Accepted")
# expect: name-accepted, compare-lower-case
