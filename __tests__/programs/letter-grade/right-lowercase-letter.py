x = int(input("score "))
if x in range(90, 101): g = "a"
elif x in range(80, 90): g = "b"
elif x in range(70, 80): g = "c"
elif x in range(60, 70): g = "d"
else: g = "f"
print("your grade is", g)
