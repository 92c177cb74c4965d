name = input("Name: ")
s = int(input("Score: "))
if s >= 90: g = "A"
elif s >= 80: g = "B"
elif s >= 70: g = "C"
elif s >= 60: g = "D"
elif s >= 50: g = "E"
else: g = "F"
print(name, "has grade", g)
# expect: wrong-answer
