n = int(input("n: "))
ok = n > 1
if not ok: print("not prime")
for d in range(2, n):
    if n % d == 0:
        print("not prime")
        ok = False
if ok: print("prime")
