users = ["tulip", "daisy", "poppy", "lilac", "peony", "aster", "lotus", "pansy", "orchid", "violet"]
def free(n):
    for u in users:
        if u == n.lower():
            return False
        else:
            return True
n = input("Username: ")
if len(n) < 4 or len(n) > 20:
    print("It must have 4 to 20 characters")
elif free(n):
    print("It is available")
else:
    print("It is taken")
# expect: name-accepted
