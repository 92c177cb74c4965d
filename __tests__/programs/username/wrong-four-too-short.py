users = ["admin", "wizard", "tiger99", "coolcat", "rocket", "pixel", "ninja", "sunny", "maple", "orbit"]
name = input("New username: ")
if len(name) <= 4 or len(name) > 20:
    print("Invalid length")
elif name.lower() in users:
    print("Taken")
else:
    print("Welcome,", name)
# expect: name-refused
