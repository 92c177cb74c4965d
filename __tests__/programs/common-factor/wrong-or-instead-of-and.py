a = int(input("a: "))
b = int(input("b: "))
for i in range(1, min(a, b) + 1):
    if a % i == 0 or b % i == 0:
        g = i
print(f"gcd({a}, {b}) = {g}")
# expect: input-unchanged
