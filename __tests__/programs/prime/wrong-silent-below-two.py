n = int(input("Number: "))
if n > 1:
    print("composite" if any(n % i == 0 for i in range(2, n)) else "prime")
# expect: silent
