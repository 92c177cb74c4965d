print("GRADING SCALE")
print("A: 90-100\nB: 80-89\nC: 70-79\nD: 60-69\nF: 0-59")
s = int(input("Score: "))
g = "F"
if s >= 60: g = "D"
if s >= 70: g = "C"
if s >= 80: g = "B"
if s >= 90: g = "A"
print("Your grade:", g)
