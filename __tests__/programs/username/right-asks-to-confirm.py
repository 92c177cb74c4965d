import random
users = []
for u in ["tulip", "daisy", "poppy", "lilac", "peony", "aster", "lotus", "pansy", "orchid", "violet"]:
    users.append(u)
def ask():
    name = input("Please create a username (4-20 characters): ").strip()
    if len(name) < 4 or len(name) > 20:
        print("Sorry!")
        return ask()
    if name.casefold() in users:
        print("Taken. How about", name + str(random.randint(1, 99)) + "?")
        return ask()
    if input("Type it again to confirm: ") != name:
        print("They do not match")
        return ask()
    return name
print(random.choice(["Hi", "Hello", "Hey"]), ask(), "you are member number", random.randint(1000, 9999))
