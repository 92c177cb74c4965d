a, b = map(int, input("Enter two numbers separated by a space: ").split())
while b:
    a, b = b, a % b
print("GCF =", a)
