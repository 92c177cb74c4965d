"""put both names in lower case before you compare them"""

USERS = ["admin", "bookworm", "guest", "moderator", "nightowl"]
USERS += ["pythonista", "root", "snakecharmer", "stargazer", "support"]

name = input("Choose a username: ")
if not 4 <= len(name) <= 20:
    print("It must have 4 to 20 characters.")
elif name in USERS:
    print("It is taken.")
else:
    print("It is available.")
