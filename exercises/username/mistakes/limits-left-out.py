"""a name may have 4 to 20 characters, both included"""

USERS = ["admin", "bookworm", "guest", "moderator", "nightowl"]
USERS += ["pythonista", "root", "snakecharmer", "stargazer", "support"]

name = input("Choose a username: ")
if not 4 < len(name) < 20:
    print("It must have 4 to 20 characters.")
elif name.lower() in USERS:
    print("It is taken.")
else:
    print("It is available.")
