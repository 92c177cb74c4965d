print("A factorial is like 4! = 4 x 3 x 2 x 1 = 24")
n = int(input("Which number you want? "))
if n < 0:
    print("cant do negitives sorry")
    exit()
ans = 1
bits = []
for i in range(n, 0, -1):
    ans *= i
    bits.append(str(i))
if n == 0:
    print("0! = 1")
else:
    print(str(n) + "! = " + " x ".join(bits) + " = " + str(ans))
