print("This program converts feet into yards.")
feet = float(input("Feet: "))
yards = feet // 3
print(f"{feet} feet is {yards:.2f} yards")
# expect: wrong-answer, usual-mistake
