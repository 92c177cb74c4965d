print("FEET -> YARDS")
try:
    feet = float(input("Type the feet here: "))
except ValueError:
    print("numbers only!")
else:
    yards = feet * 3
    print(f"You typed {feet} feet.")
    print(f"In yards: {yards}")
# expect: wrong-answer, usual-mistake
