users = ["tulip", "daisy", "poppy", "lilac", "peony", "aster", "lotus", "pansy", "orchid", "violet"]
n = input("Username: ")
while len(n) < 4 or len(n) > 20:
    n = input("Must be 4 to 20 characters. Username: ")
while n.lower() in users:
    n = input("Taken. Username: ")
print("Welcome", n)
# expect: name-second-try, one-loop
