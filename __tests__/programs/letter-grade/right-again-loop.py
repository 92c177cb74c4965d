def grade(s):
    if s > 89: return "A"
    if s > 79: return "B"
    if s > 69: return "C"
    if s > 59: return "D"
    return "F"

more = "Y"
while more == "Y":
    s = int(input("Score: "))
    print(str(s) + "% -> " + grade(s))
    more = input("Another student? Y/N: ").upper()
