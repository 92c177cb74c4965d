from math import gcd
print("~~~ GCD and LCM ~~~")
a = int(input("a = "))
b = int(input("b = "))
print(f"gcd({a}, {b}) = {gcd(a, b)}")
print(f"lcm({a}, {b}) = {a * b // gcd(a, b)}")
