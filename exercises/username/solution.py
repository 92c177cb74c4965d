SHORTEST = 4
LONGEST = 20
USERS = [
    "admin",
    "bookworm",
    "guest",
    "moderator",
    "nightowl",
    "pythonista",
    "root",
    "snakecharmer",
    "stargazer",
    "support",
]


def verdict(name: str) -> str:
    if len(name) < SHORTEST:
        return "too short"
    if len(name) > LONGEST:
        return "too long"
    # The list is in lower case, so "ADMIN" has to be compared as "admin".
    if name.lower() in USERS:
        return "taken"
    return "available"


def main() -> None:
    while True:
        name = input("Choose a username: ")
        print(f"{name} is {verdict(name)}.")
        if verdict(name) == "available":
            break


if __name__ == "__main__":
    main()
