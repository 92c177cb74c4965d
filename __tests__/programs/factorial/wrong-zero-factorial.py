n = int(input("Number: "))
if n < 0:
    print("Error")
else:
    f = n
    for i in range(1, n):
        f *= i
    print(str(n) + "! =", f)
# expect: input-unchanged, usual-mistake
