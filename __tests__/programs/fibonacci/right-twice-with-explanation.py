def F(n):
    if n <= 2: return 1
    return F(n-1) + F(n-2)

print("Fibonnaci (invented in 1202) is when you add the last 2 numbers, so 2+3=5 etc")
print("recursion way")
for i in range(1, 16):
    print(F(i), end=" -> ")
print("END")
print("loop way")
x = y = 1
for i in range(15):
    print(x, end=" -> ")
    x, y = y, x + y
print("END")
