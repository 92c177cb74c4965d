a = int(input("Number 1: "))
b = int(input("Number 2: "))
fa = [i for i in range(1, a + 1) if a % i == 0]
fb = [i for i in range(1, b + 1) if b % i == 0]
print("Factors of", a, ":", fa)
print("Factors of", b, ":", fb)
print("Greatest common factor:", max(set(fa) & set(fb)))
