import math
a = int(input("Give me a number: "))
b = int(input("And another: "))
g = math.gcd(a, b)
print("Their greatest common factor is", g)
if g == 1:
    print("They are coprime!")
else:
    print(f"So {a}/{b} simplifies to {a // g}/{b // g}")
