users = "ant1 bee22 cricket dragonfly earwig firefly gnat hornet inchworm junebug".split()
print("Usernames must be between 4 and 20 characters and must not be taken.")
while True:
    u = input("Username: ")
    if 4 <= len(u) <= 20 and u.lower() not in users:
        break
    print("Invalid username, try again")
p = input("Now choose a password (must be at least 8 characters): ")
print("Account created")
