taken = ["admin", "player1", "starfish", "dragon88", "cookie", "ninja", "rainbow", "techguy", "panda5", "user10"]
u = input("Pick a username (4-20 characters): ")
if len(u) < 4:
    print("Too short!")
elif len(u) >= 20:
    print("Too long!")
elif u.lower() in taken:
    print("That name is taken!")
else:
    print("%s is available!" % u)
# expect: name-refused
