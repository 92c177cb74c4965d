print("FACTORIAL MACHINE v1")
n = int(input("feed me a number: "))
if n < 0:
    print("eww negative, no thanks")
else:
    t = n
    for i in range(1, n):
        t *= i
    print("nom nom...", n, "factorial is", t, "and thats a fact (orial)")
# expect: input-unchanged, usual-mistake
