x = int(input("n="))
if x < 0:
    print("Factorial is not exist for minus number")
else:
    r = 1
    for i in range(1, x + 1):
        r = r * i
        print("i =", i, "r =", r)
    print(r, "is the factorial of", x)
