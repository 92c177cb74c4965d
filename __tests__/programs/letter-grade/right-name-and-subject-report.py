name = input("Student name: ")
subject = input("Subject: ")
s = int(input("Mark out of 100: "))
if s < 60: g = "F"
elif s < 70: g = "D"
elif s < 80: g = "C"
elif s < 90: g = "B"
else: g = "A"
print("---- REPORT CARD ----")
print("Name   :", name)
print("Subject:", subject)
print("Mark   :", s)
print("Grade  :", g)
