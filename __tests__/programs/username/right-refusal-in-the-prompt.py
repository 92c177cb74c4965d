members = {"alpha": 1, "bravo": 2, "charlie": 3, "delta": 4, "echo": 5, "foxtrot": 6, "golf": 7, "hotel": 8, "india": 9, "juliet": 10}
name = input("Enter your name: ")
while len(name) < 4 or len(name) > 20 or name.lower() in members:
    if name.lower() in members:
        name = input("That one is in use, enter another: ")
    else:
        name = input("4 to 20 characters please: ")
members[name] = 11
print(list(members))
