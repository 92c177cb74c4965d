a = int(input("First number: "))
b = int(input("Second number: "))
while b != 0:
    print(a, "=", a // b, "x", b, "+", a % b)
    a, b = b, a % b
print("So the HCF is", a)
