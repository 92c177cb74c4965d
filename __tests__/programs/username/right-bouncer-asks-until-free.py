users = ["admin","pixelfox","noodle99","darkwizard","tacocat","guest","sk8rfrog","moonpie","blueberry","n00bmaster"]
print("Rules: 4 to 20 characters, no copycats")
while True:
    u = input("pick a username: ")
    if len(u) < 4:
        print("too short lol thats only", len(u))
    elif len(u) > 20:
        print("woah too long, its not an essay")
    elif u.casefold() in users:
        print("sombody already took that one")
    else:
        print("ok", u, "is available, welcome to the club")
        break
