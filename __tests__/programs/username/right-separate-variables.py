u1 = "north"; u2 = "south"; u3 = "east"; u4 = "west"; u5 = "upward"
u6 = "downward"; u7 = "left"; u8 = "right"; u9 = "front"; u10 = "back"
users = [u1, u2, u3, u4, u5, u6, u7, u8, u9, u10]
print("What do you want your username to be?")
n = input().lower()
if n in users:
    print("You can't have that one")
elif len(n) > 3 and len(n) < 21:
    print("You can have that one")
else:
    print("You can't have that one")
