print("yo welcome to the convertor")
f = float(input("how many feets: "))
y = f // 3
print(f"ok so {f} feet is like {y:.2f} yards my dude")
# expect: wrong-answer, usual-mistake
