s = int(input("Mark? "))
if s >= 60: g = "D"
elif s >= 70: g = "C"
elif s >= 80: g = "B"
elif s >= 90: g = "A"
else: g = "F"
print("A mark of", s, "gets", g)
# expect: wrong-answer
